import { mkdir } from "node:fs/promises";
import { openDatabase } from "@/lib/db/database";
import type { OutboundPolicy } from "@/lib/outbound/address-rules";
import { startApplication } from "./application";
import { listen } from "./listen";
import { startPages, type Pages } from "./pages";
import type { ServiceOptions } from "./services";

export interface ServeOptions extends Pick<ServiceOptions, "mail" | "oidc"> {
  port: number;
  host: string;
  dataDir: string;
  demo: boolean;
  databaseUrl: string | undefined;
  /** An origin. The default is the address that the server listens on. */
  publicUrl: string | undefined;
  rateLimitPerMinute: number;
  /** Where webhooks and callbacks may go. */
  outbound: OutboundPolicy;
  /** Where a connected model may be, besides. */
  modelOrigins: readonly string[];
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  proxies: number;
  dev: boolean;
}

export interface RunningServer {
  publicUrl: string;
  notices: string[];
  /** Lets requests under way finish, then closes the jobs and the database. */
  stop(): Promise<void>;
}

/** Starts the one process that serves everything. If it rejects, the caller ends the process. */
export async function serve(options: ServeOptions, progress: (line: string) => void): Promise<RunningServer> {
  const { dataDir, databaseUrl, demo, dev, mail, oidc, rateLimitPerMinute, outbound } = options;
  // First, so that a port in use is reported at once and nothing is written.
  const listener = await listen(options.host, options.port);
  const publicUrl = options.publicUrl ?? listener.localUrl;
  process.env.NEXTAUTH_URL = publicUrl;
  if (publicUrl !== listener.localUrl) progress(`Listening on ${listener.localUrl}.`);

  progress(databaseUrl ? "Connecting to PostgreSQL…" : `Opening the database in ${dataDir}…`);
  const database = await openDatabase({ url: databaseUrl, dataDir });
  try {
    progress(demo ? "Starting, with the sample storefront…" : "Starting…");
    if (demo) await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const demoDataDir = demo ? dataDir : null;
    const application = await startApplication({
      mail,
      oidc,
      database,
      publicUrl,
      rateLimitPerMinute,
      outbound,
      modelOrigins: options.modelOrigins,
      demoDataDir,
    });
    // Next.js loads with the first page, so a process that only answers programs never pays for it.
    let pages: Promise<Pages> | undefined;
    listener.open(async (request, response) => {
      if (application.handle(request, response)) return;
      pages ??= startPages({ dev, publicUrl, localUrl: listener.localUrl, proxies: options.proxies });
      await (await pages).handle(request, response);
    });
    return {
      publicUrl,
      notices: application.notices,
      stop: async () => {
        await listener.close();
        // A failure to load was logged with the request that met it.
        await (await pages?.catch(() => undefined))?.stop();
        await application.stop();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
