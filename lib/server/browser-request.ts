import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { Refusal } from "@/lib/core/errors";

/** A cookie proves nothing about which page sent it: another port or subdomain of this host gets it too. */
export function requireSameOrigin({ headers }: Request, publicUrl: string): void {
  const origin = URL.parse(headers.get("origin") ?? "");
  if (!origin || (origin.host !== headers.get("host") && origin.origin !== new URL(publicUrl).origin)) {
    throw new Refusal("FORBIDDEN", "Only this app's own pages may make this request.", {
      reason: "cross_origin",
    });
  }
}

/** A route's request in the form that the readers in lib/core/http.ts take. */
export function incoming({ body, headers }: Request): Readable & Pick<IncomingMessage, "headers"> {
  const chunks = (body ?? []) as Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
  return Object.assign(Readable.from(chunks), { headers: Object.fromEntries(headers) });
}
