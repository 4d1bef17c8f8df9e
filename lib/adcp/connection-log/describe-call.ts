import type { JSONRPCMessage, JSONRPCRequest } from "@modelcontextprotocol/sdk/types.js";
import { isRecord } from "@/lib/core/canonical";
import type { Json } from "../envelope";

export interface Outcome {
  errorCode: string | null;
  summary: string;
}

export const HUNG_UP: Outcome = {
  errorCode: "HUNG_UP",
  summary: "The caller closed the connection before our reply. The task still ran.",
};

const NAME = /^[a-zA-Z_/.]{1,40}$/;
/** An empty answer may quote the brief, and an erasure does not reach this log. */
const QUOTATION = /["“].*["”]/s;
const SUMMARY_LENGTH_MAX = 300;
const COUNTED = {
  products: "product",
  proposals: "proposal",
  media_buys: "media buy",
  media_buy_deliveries: "media buy",
  packages: "package",
  accounts: "account",
  creatives: "creative",
  formats: "format",
  tasks: "task",
};

/** `get_products (brief)`, or the MCP method. The caller wrote these, so only what reads as a name is kept. */
export function taskOf({ method, params }: JSONRPCRequest): string {
  const name = method === "tools/call" ? params?.name : method;
  const mode = isRecord(params?.arguments) ? params.arguments.buying_mode : undefined;
  if (!isName(name)) return "(not a task’s name)";
  return isName(mode) ? `${name} (${mode})` : name;
}

const isName = (value: unknown): value is string => typeof value === "string" && NAME.test(value);

export function outcomeOfMessage(message: JSONRPCMessage): Outcome {
  if ("error" in message)
    return { errorCode: `JSON-RPC ${message.error.code}`, summary: message.error.message };
  const reply = "result" in message ? message.result.structuredContent : undefined;
  return outcomeOf(isRecord(reply) ? reply : {});
}

/** A reply that refuses some of its entries counts as failed, since that is what the buyer will report. */
export function outcomeOf(reply: Json): Outcome {
  const { adcp_error: error, products, message } = reply;
  if (isRecord(error)) return { errorCode: String(error.code), summary: String(error.message) };
  // The test controller has its own way to refuse.
  if (typeof reply.error === "string") return { errorCode: reply.error, summary: String(reply.error_detail) };

  const parts = reply.replayed ? ["A retry, answered as before"] : [];
  if (reply.status === "submitted") parts.push("Waiting for a decision");
  else if (reply.task_type) parts.push(`The task is ${String(reply.status)}`);
  for (const [field, noun] of Object.entries(COUNTED)) {
    const list = reply[field];
    if (Array.isArray(list)) parts.push(`${list.length} ${noun}${list.length === 1 ? "" : "s"}`);
  }
  if (Array.isArray(products) && products.length === 0 && typeof message === "string")
    parts.push(message.replace(QUOTATION, "[their words]"));
  const accounts = records(reply.accounts);
  const waiting = accounts.filter(({ status }) => status === "pending_approval").length;
  if (waiting > 0) parts.push(`${waiting} waiting for an admin`);

  const errors = [reply, ...accounts, ...records(reply.creatives)].flatMap((each) => records(each.errors));
  const [first] = errors;
  const lead = errors.length > 1 ? `${errors.length} errors, the first: ` : "";
  if (first) parts.push(lead + String(first.message));
  return { errorCode: first ? String(first.code) : null, summary: parts.join(" · ") };
}

const records = (list: unknown): Json[] => (Array.isArray(list) ? list.filter(isRecord) : []);

/** Our message can repeat what the caller sent: an address with a key in it, or a token in the wrong field. */
export function safeToKeep(summary: string): string {
  const scrubbed = summary
    .slice(0, SUMMARY_LENGTH_MAX + 100)
    .replace(/\b[a-z]+:\/\/\S+/gi, "[address]")
    // Our own ids are a word and 32 hex digits, and are worth reading.
    .replace(/(?<![\w-])(?![a-z]+_[\da-f]{32}(?![\w-]))(?=[\w-]*[A-Z\d])[\w-]{32,}/g, "[hidden]");
  const cut = scrubbed.length > SUMMARY_LENGTH_MAX ? `${scrubbed.slice(0, SUMMARY_LENGTH_MAX)}…` : scrubbed;
  return cut.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ");
}
