import type { IncomingMessage } from "node:http";
import type { OutboundPolicy } from "./address-rules";
import { OutboundFailure, sendOutbound } from "./post-outbound";

const REDIRECTS_MAX = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const headers = { "user-agent": "demand-inbox", "accept-encoding": "identity" };

export interface Fetched {
  status: number;
  /** Where it was found, after any redirect. */
  url: URL;
  /** Null unless the status is 200 and it has at most `bytesMax`. */
  bytes: Buffer | null;
}

async function readWhole(reply: IncomingMessage, bytesMax: number): Promise<Buffer | null> {
  if (reply.statusCode !== 200 || Number(reply.headers["content-length"]) > bytesMax) return null;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > bytesMax) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Downloads from an address that a user gave. Each redirect is a new request, under the same rules. */
export async function getOutbound(
  address: string,
  { bytesMax, signal }: { bytesMax: number; signal?: AbortSignal },
  policy: OutboundPolicy,
): Promise<Fetched> {
  let url = address;
  for (let redirects = 0; redirects <= REDIRECTS_MAX; redirects += 1) {
    const { status, location, bytes } = await sendOutbound(
      url,
      { method: "GET", headers, signal },
      policy,
      async (reply) => {
        const bytes = await readWhole(reply, bytesMax);
        reply.destroy();
        return { status: reply.statusCode ?? 0, location: reply.headers.location, bytes };
      },
    );
    const next = location && REDIRECTS.includes(status) && URL.parse(location, url);
    if (!next) return { status, url: new URL(url), bytes };
    url = next.href;
  }
  throw new OutboundFailure("unreachable", `It redirects more than ${REDIRECTS_MAX} times.`);
}
