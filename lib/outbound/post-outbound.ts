import { lookup } from "node:dns";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { addressRefusal, allowsAddress, findUrlFault, type OutboundPolicy } from "./address-rules";

export const REPLY_BYTES_MAX = 16_384;
const TIME_LIMIT_MS = 10_000;
const LOOKUP_LIMIT_MS = 2_000;

export interface OutboundRequest {
  headers: Record<string, string>;
  body: string;
  /** Ends it sooner than its time limit. */
  signal?: AbortSignal | undefined;
  timeLimitMs?: number;
  replyBytesMax?: number;
}

export interface OutboundReply {
  status: number;
  /** Its first `replyBytesMax` bytes. */
  body: string;
}

/** No reply came. The message never holds the URL, which may be a secret. Only `refused` is sure to recur. */
export class OutboundFailure extends Error {
  constructor(
    readonly reason: "refused" | "unreachable" | "timed_out",
    message: string,
  ) {
    super(message);
  }
}

/** Posts to an address that a user gave. A redirect is returned like any other status, and never followed. */
export function postOutbound(
  url: string,
  request: OutboundRequest,
  policy: OutboundPolicy,
): Promise<OutboundReply> {
  return sendOutbound(url, { ...request, method: "POST" }, policy, async (reply) => ({
    status: reply.statusCode ?? 0,
    body: await readStart(reply, request.replyBytesMax ?? REPLY_BYTES_MAX),
  }));
}

/** One request within the policy. Its time limit covers `read`. */
export async function sendOutbound<Reply>(
  url: string,
  {
    method,
    headers,
    body,
    signal: given,
    timeLimitMs = TIME_LIMIT_MS,
  }: Partial<OutboundRequest> & { method: "GET" | "POST" },
  policy: OutboundPolicy,
  read: (reply: IncomingMessage) => Promise<Reply>,
): Promise<Reply> {
  const fault = findUrlFault(url, policy);
  if (fault) throw new OutboundFailure("refused", fault);

  const target = new URL(url);
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort(), timeLimitMs);
  const signal = AbortSignal.any([ending.signal, ...(given ? [given] : [])]);
  // With no agent, no connection that was opened under other rules is reused.
  const options = { method, headers, signal, agent: false, lookup: lookupWithin(policy) };
  try {
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      (target.protocol === "https:" ? https : http)
        .request(target, options, resolve)
        .on("error", reject)
        .on("close", () => reject(new Error("Closed without a reply.")))
        .end(body);
    });
    return await read(reply);
  } catch (error) {
    if (error instanceof OutboundFailure) throw error;
    if (signal.aborted) throw new OutboundFailure("timed_out", "The receiver did not answer in time.");
    const { code = "no reply" } = error as NodeJS.ErrnoException;
    throw new OutboundFailure("unreachable", `The receiver could not be reached (${code}).`);
  } finally {
    clearTimeout(timer);
  }
}

/** Whether a URL's host has an address that the policy allows just now. Nothing is sent to it. */
export function resolvesWithin(url: string, policy: OutboundPolicy): Promise<boolean> {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LOOKUP_LIMIT_MS, false);
    lookupWithin(policy)(host, {}, (error) => {
      clearTimeout(timer);
      resolve(!error);
    });
  });
}

/** The socket connects to what this returns, so a name cannot change its address after the check. */
function lookupWithin(policy: OutboundPolicy): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => allowsAddress(address, policy));
      if (!allowed[0]) done(new OutboundFailure("refused", addressRefusal(policy)), []);
      else if (options.all) done(null, allowed);
      else done(null, allowed[0].address, allowed[0].family);
    });
}

async function readStart(reply: IncomingMessage, bytesMax: number): Promise<string> {
  let start = Buffer.alloc(0);
  try {
    for await (const chunk of reply) {
      start = Buffer.concat([start, chunk as Buffer]);
      if (start.length >= bytesMax) break;
    }
  } catch {
    // The status has come. Failing now would have the caller send again what was accepted.
  }
  return start.toString("utf8", 0, bytesMax);
}
