import { resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import type { ServeOptions } from "@/lib/server/serve";

export interface ServeFlags {
  port?: string;
  host?: string;
  data?: string;
  demo?: boolean;
}

export interface Config extends Omit<ServeOptions, "dev"> {
  /** Where callbacks may go. */
  outbound: z.infer<typeof OUTBOUND>;
}

const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));

const PORT = wholeNumber(0, 65_535).describe("a number from 0 to 65535");
const RATE_LIMIT = wholeNumber(1, Number.MAX_SAFE_INTEGER).describe("a whole number of at least 1");
const HOST = z.union([z.ipv4(), z.ipv6(), z.hostname()]).describe("a host name or an IP address");
const FOLDER = z.string().min(1).describe("the path of a folder");
const OUTBOUND = z.enum(["public", "loopback", "any"]).describe("public, loopback or any");
const DATABASE_URL = z
  .string()
  .refine((text) => /^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@localhost/")))
  .describe("like postgresql://USER:PASSWORD@HOST:5432/NAME, with special characters percent-encoded");
const PUBLIC_URL = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin)
  .describe("an address with no path, like https://inbox.example.com");

/** Every setting of `serve`. A flag beats its variable, and an empty variable counts as unset. */
export function readConfig(flags: ServeFlags, env: Record<string, string | undefined>): Config {
  const variable = <T>(name: string, schema: z.ZodType<T>): T | undefined =>
    parse(name, env[name] || undefined, schema);
  return {
    port: parse("--port", flags.port, PORT) ?? variable("PORT", PORT) ?? 3000,
    host: parse("--host", flags.host, HOST) ?? "127.0.0.1",
    dataDir: resolve(parse("--data", flags.data, FOLDER) ?? variable("DATA_DIR", FOLDER) ?? "data"),
    demo: flags.demo ?? false,
    databaseUrl: variable("DATABASE_URL", DATABASE_URL),
    publicUrl: variable("PUBLIC_URL", PUBLIC_URL),
    rateLimitPerMinute: variable("RATE_LIMIT_PER_MINUTE", RATE_LIMIT) ?? 6_000,
    outbound: variable("OUTBOUND", OUTBOUND) ?? "public",
  };
}

function parse<T>(name: string, value: string | undefined, schema: z.ZodType<T>): T | undefined {
  if (value === undefined) return undefined;
  const result = schema.safeParse(value);
  // The value is not repeated, because it may hold a password.
  if (!result.success) throw new Refusal("VALIDATION_ERROR", `${name} must be ${schema.description}.`);
  return result.data;
}
