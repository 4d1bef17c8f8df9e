import { resolve } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "./config";

it("is private and self-contained by default, and when variables are empty", () => {
  expect(readConfig({}, { PORT: "", DATABASE_URL: "", OUTBOUND: "" })).toEqual({
    port: 3000,
    host: "127.0.0.1",
    dataDir: resolve("data"),
    demo: false,
    databaseUrl: undefined,
    publicUrl: undefined,
    rateLimitPerMinute: 6000,
    proxies: 0,
    outbound: "public",
    modelOrigins: [],
  });
});

it("reads variables, and lets flags beat them", () => {
  const env = {
    PORT: "8080",
    DATA_DIR: "/a",
    PUBLIC_URL: "https://Inbox.example.com/",
    RATE_LIMIT_PER_MINUTE: "5",
    DATABASE_URL: "postgresql://me@/inbox?host=/run/postgresql",
  };
  expect(readConfig({}, env)).toMatchObject({
    port: 8080,
    dataDir: "/a",
    publicUrl: "https://inbox.example.com",
    rateLimitPerMinute: 5,
    databaseUrl: env.DATABASE_URL,
  });
  expect(readConfig({ port: "0", data: "/b", host: "::" }, env)).toMatchObject({
    port: 0,
    dataDir: "/b",
    host: "::",
  });
});

it("reads a list of models' origins", () => {
  const { modelOrigins } = readConfig(
    {},
    { MODEL_ORIGINS: "http://127.0.0.1:8080/, https://Models.example" },
  );
  expect(modelOrigins).toEqual(["http://127.0.0.1:8080", "https://models.example"]);
});

it.each([
  ["PORT", "65536"],
  ["PORT", "80a"],
  ["RATE_LIMIT_PER_MINUTE", "1.5"],
  ["OUTBOUND", "everywhere"],
  ["MODEL_ORIGINS", "http://127.0.0.1:8080/v1"],
  ["PUBLIC_URL", "inbox.example.org"],
  ["PUBLIC_URL", "https://example.org/inbox"],
  ["PUBLIC_URL", "https://me:hunter2@example.org"],
  ["DATABASE_URL", "mysql://me:hunter2@db.example/inbox"],
  ["DATABASE_URL", "postgresql://me:hunter#2@db.example/inbox"],
])("refuses %s=%s by name, without repeating it", (name, value) => {
  expect(() => readConfig({}, { [name]: value })).toThrow(`${name} must be`);
  expect(() => readConfig({}, { [name]: value })).not.toThrow(value);
});

const MAIL = {
  SMTP_URL: "smtps://me:hunter2@mail.example",
  MAIL_FROM: '"Harbour, Post" <inbox@post.example>',
};
const OIDC = {
  OIDC_ISSUER: "https://id.example/realm/",
  OIDC_CLIENT_ID: "inbox",
  OIDC_CLIENT_SECRET: "hunter2",
};

it("reads mail and single sign-on", () => {
  expect(readConfig({}, { ...MAIL, ...OIDC })).toMatchObject({
    mail: { smtpUrl: MAIL.SMTP_URL, from: { name: "Harbour, Post", address: "inbox@post.example" } },
    oidc: { issuer: OIDC.OIDC_ISSUER, name: "single sign-on", trustEmail: false },
  });
  const others = {
    MAIL_FROM: "inbox@localhost",
    OIDC_ISSUER: "http://127.0.0.1:9000",
    OIDC_TRUST_EMAIL: "true",
  };
  expect(readConfig({}, { ...MAIL, ...OIDC, ...others })).toMatchObject({
    mail: { from: { name: "Demand Inbox", address: "inbox@localhost" } },
    oidc: { trustEmail: true },
  });
});

it.each([
  ...Object.keys({ ...MAIL, ...OIDC }).map((name) => [name, ""]),
  ["SMTP_URL", "mail.example:587"],
  ["SMTP_URL", "smtp://me:100%@mail.example"],
  ["MAIL_FROM", "a@post.example, b@post.example"],
  ["OIDC_ISSUER", "http://id.example"],
  ["OIDC_ISSUER", "https://id.example/.well-known/openid-configuration"],
  ["OIDC_TRUST_EMAIL", "perhaps"],
])("refuses %s=%s among settings that are otherwise whole", (name, value) => {
  expect(() => readConfig({}, { ...MAIL, ...OIDC, [name]: value })).toThrow(`${name} must be`);
});

it.each(["port", "host", "data"])("refuses an empty --%s", (flag) => {
  expect(() => readConfig({ [flag]: "" }, {})).toThrow(`--${flag} must be`);
});
