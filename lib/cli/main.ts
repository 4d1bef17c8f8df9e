import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Refusal } from "@/lib/core/errors";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { readConfig, readLocation } from "./config";
import { limitMemory } from "./limit-memory";

const HELP = `Usage: demand-inbox serve [--port N] [--host H] [--data DIR] [--demo]
       demand-inbox read FILE
       demand-inbox read --as rate-card FILE
       demand-inbox backup FILE [--data DIR]
       demand-inbox restore FILE [--data DIR]
       demand-inbox verify [--data DIR]
       demand-inbox reset-password EMAIL [--port N] [--data DIR]

serve migrates the database and serves Demand Inbox.
read prints the brief that it recognises in an email or a document as JSON, and changes nothing.
With --as rate-card it prints the prices in a CSV or XLSX file.
backup writes everything, secrets included, to a new file. The server may be running.
restore loads a backup into a new folder or an empty database, and never overwrites data.
verify recomputes every digest and derived value, and names each record that is wrong. The server may be running.
reset-password prints a one-time link at which that person chooses a new password.

Options for read --as rate-card:
  --sheet NAME            The workbook's sheet (default: the one that holds the prices)
  --currency CODE         For prices without one, or with a shared sign such as $
  --model MODEL           For prices without one: cpm, cpc, flat_rate, per_week and so on
  --decimal-mark MARK     "." or ",", for a number such as 1.250
  --scale ANSWER          "apply" or "ignore", for a title such as "in thousands"
  --price-column HEADING  Which of several columns is the price, or "each"
  --column HEADING=FIELD  What a column holds, such as name, price, floor or ignore

Options:
  --port N      Port to listen on; 0 picks a free one (PORT, default 3000)
  --host H      Address to listen on (default 127.0.0.1, this machine only)
  --data DIR    Folder for the embedded database (DATA_DIR, default ./data)
  --demo        Add a storefront of invented data, once
  -h, --help    Show this text
  -v, --version Show the version

Environment:
  DATABASE_URL           A PostgreSQL server to use in place of the embedded database
  PUBLIC_URL             The address that people and buyers use (default http://127.0.0.1:PORT)
  RATE_LIMIT_PER_MINUTE  Requests per key (default 6000)
  PROXY_COUNT            Proxies in front that add to X-Forwarded-For (default 0)
  OUTBOUND               Where webhooks, callbacks and a model may be: public (default), loopback or any
  MODEL_ORIGINS          Where else a model may be, such as http://127.0.0.1:8080 (commas between)
  SMTP_URL, MAIL_FROM    Turn email on: smtps://USER:PASSWORD@HOST, and the sender's address
  OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET
                         Turn single sign-on on for invited people
  OIDC_NAME              What the sign-in button calls the provider
  OIDC_TRUST_EMAIL       true if the provider verifies addresses without saying so`;

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  data: { type: "string" },
  demo: { type: "boolean" },
  as: { type: "string" },
  sheet: { type: "string" },
  currency: { type: "string" },
  model: { type: "string" },
  "decimal-mark": { type: "string" },
  scale: { type: "string" },
  "price-column": { type: "string" },
  column: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** The flags of each command but `read`, whose own depend on what it reads. */
const FLAGS = new Map([
  ["serve", ["port", "host", "data", "demo"]],
  ["backup", ["data"]],
  ["restore", ["data"]],
  ["verify", ["data"]],
  ["reset-password", ["port", "data"]],
]);

/** Runs one command and ends the process. `dev` compiles pages from source as they change. */
export async function main(args: string[], { dev = false } = {}): Promise<never> {
  try {
    await dispatch(args, dev);
    process.exit(0);
  } catch (error) {
    console.error(describeFailure(error));
    process.exit(1);
  }
}

async function dispatch(args: string[], dev: boolean): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command, extra] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version());
  if (command === "read") {
    const { as = "brief", ...flags } = values;
    if (as !== "brief" && as !== "rate-card") throw misuse("--as takes brief or rate-card");
    const [flag] = Object.keys(flags);
    if (as === "brief" && flag) throw misuse(`--${flag} is not for reading a brief`);
    if (extra === undefined || positionals.length > 2) throw misuse("Name one file");
    const reading =
      as === "brief"
        ? (await import("./read-brief")).readBrief(extra)
        : (await import("./read-rate-card")).readRateCard(extra, values);
    const json = JSON.stringify(await reading, null, 2);
    // The process ends next, and a pipe takes long output in parts.
    return new Promise((resolve) => process.stdout.write(`${json}\n`, () => resolve()));
  }
  const taken = FLAGS.get(command ?? "");
  if (!taken) throw misuse(command ? `There is no command "${command}"` : "Name a command");
  const stray = Object.keys(values).find((flag) => !taken.includes(flag));
  if (stray) throw misuse(`--${stray} is not for ${command}`);
  if (command === "backup" || command === "restore") {
    if (!extra || positionals.length > 2) throw misuse("Name one file");
    const { runBackup, runRestore } = await import("./run-backup");
    return (command === "backup" ? runBackup : runRestore)(readLocation(values, process.env), extra);
  }
  if (command === "reset-password") {
    if (!extra || positionals.length > 2) throw misuse("Name one email address");
    return (await import("./run-reset-password")).runResetPassword(readConfig(values, process.env), extra);
  }
  if (extra !== undefined) throw misuse(`Unexpected argument "${extra}"`);
  if (command === "verify")
    return (await import("./run-verify")).runVerify(readLocation(values, process.env));

  const config = readConfig(values, process.env);
  // Next.js and React read this as they load.
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production" });
  if (!dev) limitMemory();
  const { runServe } = await import("./run-serve");
  await runServe({ ...config, dev });
}

function version(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as { version: string })
    .version;
}

function misuse(problem: string): Refusal {
  return new Refusal("BAD_REQUEST", `${problem}. See demand-inbox --help.`);
}

/** One line for what the operator can put right, and the whole error for a fault of ours. */
function describeFailure(error: unknown): unknown {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof Error)) return error;
  const { code, path, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith("ERR_PARSE_ARGS")) return misuse(message.replace(/\.\s.*|\.$/s, "")).message;
  return path ? `Cannot use ${path} (${message.split(",")[0]}).` : error;
}
