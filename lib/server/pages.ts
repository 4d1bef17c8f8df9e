import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "@/lib/core/errors";
import { sendJson } from "@/lib/core/http";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { followRequest } from "@/lib/core/request-id";
import { failure } from "@/lib/tools/envelope";
import { logNextErrors } from "./log-next-errors";
import { setPageHeaders } from "./page-headers";
import { stampRequest } from "./request-stamps";

interface PagesOptions {
  dev: boolean;
  publicUrl: string;
  localUrl: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  proxies: number;
}

export interface Pages {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  stop(): Promise<void>;
}

const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];

const CROSS_SITE = new Refusal("FORBIDDEN", "Only this app’s own pages may make this request.", {
  reason: "cross_origin",
});

/** Starts Next.js inside this process. */
export async function startPages({ dev, publicUrl, localUrl, proxies }: PagesOptions): Promise<Pages> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  // Where a server action fetches the page that it redirects to. Left to guess, Next tries TLS behind a proxy.
  process.env.__NEXT_PRIVATE_ORIGIN = localUrl;
  if (!dev) logNextErrors();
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
      if (isCrossSiteWrite(request, publicUrl)) return sendJson(response, 403, failure(CROSS_SITE));
      setPageHeaders(request, response, { dev, publicUrl });
      if (opensPage && aliases.includes(headers.host ?? "")) {
        response.writeHead(307, { location: `${publicUrl}${url}` }).end();
      } else if (!isDecodable(url ?? "")) {
        // Next.js would answer 500.
        response.writeHead(400, { "content-type": "text/plain" }).end("This address is not valid.\n");
      } else {
        stampRequest(request, proxies);
        await followRequest(request, response, () => render(request, response));
      }
    },
    stop: () => app.close(),
  };
}

/** A cookie proves nothing about which page sent it: another port or subdomain of this host gets it too. */
function isCrossSiteWrite({ method, url, headers }: IncomingMessage, publicUrl: string): boolean {
  if (method === "GET" || method === "HEAD") return false;
  // A program that signs in names no origin. next-auth asks it for a token of its own.
  if (headers.origin === undefined && /^\/api\/auth\/[\w/]+(?:\?|$)/.test(url ?? "")) return false;
  const origin = URL.parse(headers.origin ?? "");
  return !origin || (origin.host !== headers.host && origin.origin !== publicUrl);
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
