import { logError } from "@/lib/core/log";
import type { Database } from "@/lib/db/database";
import type { OutboundPolicy } from "@/lib/outbound/address-rules";
import { ensureSample } from "@/lib/sample/ensure-sample";
import { publishRuntime } from "./runtime";
import { createServices, type ServiceOptions, type Services } from "./services";
import { startUpkeep } from "./upkeep";

interface ApplicationOptions extends Pick<ServiceOptions, "mail" | "oidc"> {
  database: Database;
  publicUrl: string;
  rateLimitPerMinute: number;
  outbound: OutboundPolicy;
  modelOrigins: readonly string[];
  /** Where the sample's sign-in details go. Null for no sample. */
  demoDataDir: string | null;
}

export interface Application extends Pick<Services, "handle"> {
  /** Lines to print once the server is ready. */
  notices: string[];
  stop(): Promise<void>;
}

export async function startApplication(options: ApplicationOptions): Promise<Application> {
  const {
    database: { prisma, pool, embedded },
    publicUrl,
    rateLimitPerMinute,
    demoDataDir,
  } = options;
  const services = await createServices({
    prisma,
    pool,
    alone: embedded,
    publicUrl,
    rateLimitPerMinute,
    outbound: options.outbound,
    modelOrigins: options.modelOrigins,
    mail: options.mail,
    oidc: options.oidc,
    clock: () => new Date(),
  });
  publishRuntime(services);

  const notices = demoDataDir === null ? [] : await ensureSample(prisma, demoDataDir, publicUrl);
  const setUpPath = await services.access.issueSetUpLink();
  if (setUpPath)
    notices.push(`Set up your own storefront with this one-time link:\n  ${publicUrl}${setUpPath}`);
  // Nothing waits for the queue. It takes up whatever the last run left.
  services.jobs.open().catch((error: unknown) => logError("queue_failed", error));
  const upkeep = startUpkeep(prisma, services);
  const stop = async (): Promise<void> => void (await Promise.all([upkeep.stop(), services.jobs.stop()]));
  return { handle: services.handle, notices, stop };
}
