import type { IncomingMessage, ServerResponse } from "node:http";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { stampRequest } from "./request-stamps";

interface PagesOptions {
  dev: boolean;
  publicUrl: string;
  localUrl: string;
}

export interface Pages {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  stop(): Promise<void>;
}

const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];

/** Starts Next.js inside this process. */
export async function startPages({ dev, publicUrl, localUrl }: PagesOptions): Promise<Pages> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  // Where a server action fetches the page that it redirects to. Left to guess, Next tries TLS behind a proxy.
  process.env.__NEXT_PRIVATE_ORIGIN = localUrl;
  const { default: next } = await import("next");
  const { hostname, port } = new URL(localUrl);
  const app = next({
    dev,
    dir: PACKAGE_ROOT,
    hostname: hostname.replace(/[[\]]/g, ""),
    port: Number(port || 80),
  });
  await app.prepare();
  const render = app.getRequestHandler();
  const aliases = aliasesOf(new URL(publicUrl));

  return {
    handle: async (request, response) => {
      const { method, url, headers } = request;
      const opensPage = method === "GET" && url?.startsWith("/") && headers.accept?.includes("text/html");
      if (opensPage && aliases.includes(headers.host ?? "")) {
        response.writeHead(307, { location: `${publicUrl}${url}` }).end();
      } else if (!isDecodable(url ?? "")) {
        // Next.js would answer 500.
        response.writeHead(400, { "content-type": "text/plain" }).end("This address is not valid.\n");
      } else {
        stampRequest(request);
        await render(request, response);
      }
    },
    stop: () => app.close(),
  };
}

function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(url.split("?")[0] ?? "");
    return true;
  } catch {
    return false;
  }
}

/** Other names for a loopback address. A session cookie belongs to one name, so browsers are sent to that one. */
function aliasesOf({ hostname, host }: URL): string[] {
  if (!LOOPBACK_NAMES.includes(hostname)) return [];
  return LOOPBACK_NAMES.filter((name) => name !== hostname).map((name) => host.replace(hostname, name));
}
