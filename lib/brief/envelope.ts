import { isRecord } from "@/lib/core/canonical";

type Json = Record<string, unknown>;

export const ADCP_VERSION = "3.1";

/** Every reply has a status, our version, and the request's own context. */
export function stamp(status: string, args: Json): Json {
  return { status, adcp_version: ADCP_VERSION, ...(isRecord(args.context) && { context: args.context }) };
}
