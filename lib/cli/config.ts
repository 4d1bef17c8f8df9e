import { resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { isThisMachine } from "@/lib/core/this-machine";
import type { DatabaseLocation } from "@/lib/db/connect";
import { OUTBOUND_POLICIES } from "@/lib/outbound/address-rules";
import type { ServeOptions } from "@/lib/server/serve";

export interface ServeFlags {
  port?: string;
  host?: string;
  data?: string;
  demo?: boolean;
}

export type Config = Omit<ServeOptions, "dev">;

const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));

const PORT = wholeNumber(0, 65_535).describe("a number from 0 to 65535");
const RATE_LIMIT = wholeNumber(1, Number.MAX_SAFE_INTEGER).describe("a whole number of at least 1");
const PROXY_COUNT = wholeNumber(0, 9).describe("a number from 0 to 9");
const HOST = z.union([z.ipv4(), z.ipv6(), z.hostname()]).describe("a host name or an IP address");
const FOLDER = z.string().min(1).describe("the path of a folder");
const OUTBOUND = z.enum(OUTBOUND_POLICIES).describe("public, loopback or any");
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
const MODEL_ORIGINS = z
  .string()
  .transform((text) => text.split(",").map((origin) => origin.trim()))
  .pipe(z.array(PUBLIC_URL))
  .describe("addresses with no path, separated by commas, like http://127.0.0.1:8080");
const SMTP_URL = z
  .url({ protocol: /^smtps?$/, hostname: /./ })
  .refine((text) => /^[^#]*$/.test(text) && !/%(?![\da-f]{2})/i.test(text))
  .describe("like smtps://USER:PASSWORD@HOST:465, with special characters percent-encoded");
const MAIL_FROM = z
  .string()
  .transform((text) => {
    const [, name, address = text] = /^"?(.*?)"?\s*<(.+)>$/.exec(text.trim()) ?? [];
    return { name: name || "Demand Inbox", address: address.trim() };
  })
  .pipe(z.object({ name: z.string(), address: z.email({ pattern: z.regexes.html5Email }) }))
  .describe("like inbox@example.com or Harbour Post <inbox@example.com>");
const OIDC_ISSUER = z
  .url({ protocol: /^https?$/ })
  .refine((text) => !/[?#@]|\/\.well-known\//.test(text))
  .refine((text) => text.startsWith("https:") || isThisMachine(URL.parse(text)?.hostname ?? ""))
  .describe("the provider's https address, like https://id.example.com, without /.well-known/");
const TEXT = z.string().trim().min(1).describe("more than spaces");
const SWITCH = z.stringbool().describe("true or false");

/** The same flag and variables name the same database in every command. */
export function readLocation(flags: ServeFlags, env: Record<string, string | undefined>): DatabaseLocation {
  return {
    url: parse("DATABASE_URL", env.DATABASE_URL || undefined, DATABASE_URL),
    dataDir: resolve(parse("--data", flags.data, FOLDER) ?? (env.DATA_DIR || "data")),
  };
}

/** Every setting of `serve`. A flag beats its variable, and an empty variable counts as unset. */
export function readConfig(flags: ServeFlags, env: Record<string, string | undefined>): Config {
  const variable = <T>(name: string, schema: z.ZodType<T>): T | undefined =>
    parse(name, env[name] || undefined, schema);
  const anyOf = (...names: string[]): boolean => names.some((name) => env[name]);
  // Half of a pair is a slip, which would otherwise leave the feature off without a word.
  const needed = <T>(name: string, schema: z.ZodType<T>): T => {
    const value = variable(name, schema);
    if (value !== undefined) return value;
    const feature = name.startsWith("OIDC_") ? "single sign-on" : "email";
    throw new Refusal("VALIDATION_ERROR", `${name} must be set too, to turn ${feature} on.`);
  };
  const { url: databaseUrl, dataDir } = readLocation(flags, env);
  return {
    port: parse("--port", flags.port, PORT) ?? variable("PORT", PORT) ?? 3000,
    host: parse("--host", flags.host, HOST) ?? "127.0.0.1",
    dataDir,
    demo: flags.demo ?? false,
    databaseUrl,
    publicUrl: variable("PUBLIC_URL", PUBLIC_URL),
    rateLimitPerMinute: variable("RATE_LIMIT_PER_MINUTE", RATE_LIMIT) ?? 6_000,
    proxies: variable("PROXY_COUNT", PROXY_COUNT) ?? 0,
    outbound: variable("OUTBOUND", OUTBOUND) ?? "public",
    modelOrigins: variable("MODEL_ORIGINS", MODEL_ORIGINS) ?? [],
    mail: anyOf("SMTP_URL", "MAIL_FROM")
      ? { smtpUrl: needed("SMTP_URL", SMTP_URL), from: needed("MAIL_FROM", MAIL_FROM) }
      : undefined,
    oidc: anyOf("OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET")
      ? {
          issuer: needed("OIDC_ISSUER", OIDC_ISSUER),
          clientId: needed("OIDC_CLIENT_ID", TEXT),
          clientSecret: needed("OIDC_CLIENT_SECRET", TEXT),
          name: variable("OIDC_NAME", TEXT) ?? "single sign-on",
          trustEmail: variable("OIDC_TRUST_EMAIL", SWITCH) ?? false,
        }
      : undefined,
  };
}

function parse<T>(name: string, value: string | undefined, schema: z.ZodType<T>): T | undefined {
  if (value === undefined) return undefined;
  const result = schema.safeParse(value);
  // The value is not repeated, because it may hold a password.
  if (!result.success) throw new Refusal("VALIDATION_ERROR", `${name} must be ${schema.description}.`);
  return result.data;
}
