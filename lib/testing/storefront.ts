import { createServer } from "node:http";
import { addPerson } from "@/lib/auth/accounts";
import { issueApiKey } from "@/lib/auth/api-keys";
import { hashPassword } from "@/lib/auth/passwords";
import { ROLES } from "@/lib/auth/permissions";
import { addBuyer } from "@/lib/catalog/add-buyer";
import { DAY_MS } from "@/lib/core/days";
import { newId } from "@/lib/core/ids";
import { seedCatalog } from "@/lib/sample/catalog/seed-catalog";
import { createServices } from "@/lib/server/services";
import { afterFile } from "./after-file";
import { testDatabase } from "./database";

export const TEST_PASSWORD = "a password for tests";
let passwordHash;

/** One app process's API routes over the test database, on a loopback port, with a clock that a test can set. */
export async function testServer({
  rateLimitPerMinute = 1_000_000,
  empty = false,
  database = null,
  mail = undefined,
  oidc = undefined,
  outbound = "loopback",
  modelOrigins = [],
} = {}) {
  const { prisma, pool } = database ?? (await testDatabase({ empty }));
  const clock = { now: null };
  const server = createServer(
    (request, response) => services.handle(request, response) || response.writeHead(404).end(),
  );
  // A client in this process can block it for seconds, which must not time out its connections.
  server.keepAliveTimeout = 0;
  afterFile(() => server.close().closeAllConnections());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const services = await createServices({
    prisma,
    pool,
    publicUrl: url,
    rateLimitPerMinute,
    mail,
    oidc,
    outbound,
    modelOrigins,
    clock: () => clock.now ?? new Date(),
  });
  afterFile(() => services.jobs.stop());
  return { ...services, prisma, pool, url, clock };
}

export async function post(url, token, body, headers = {}) {
  const response = await fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : null };
}

export const toolCall = (name, args) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: args },
});

/**
 * A new storefront with one person of each role and two buyers. `catalog: true` gives it the sample's catalog.
 * With `existing`, they are added to that storefront.
 */
export async function testStorefront({
  catalog = false,
  timeZone = "UTC",
  server = null,
  existing = null,
} = {}) {
  const app = server ?? (await testServer());
  const now = new Date();
  const id = existing?.id ?? newId("store");
  const slug = existing?.slug ?? id.replace("_", "-");
  const scope = app.scopes(id);
  await scope.db.storefront.createMany({
    skipDuplicates: true,
    data: {
      id,
      slug,
      name: "Test storefront",
      timeZone,
      publisherDomains: ["publisher.example"],
      createdAt: now,
    },
  });
  if (catalog) await seedCatalog(scope, now);

  passwordHash ??= await hashPassword(TEST_PASSWORD);
  const actors = {};
  const keys = {};
  for (const role of ROLES) {
    const person = {
      storefrontId: id,
      email: `${role}@${slug}.example`,
      name: `Test ${role}`,
      role,
      passwordHash,
    };
    actors[role] = await addPerson(scope.db, person, now);
    keys[role] = (await issueApiKey(scope, actors[role].personId, "Test key", now)).key;
  }
  const buyers = [
    await addBuyer(
      scope,
      { name: "Agent X", accounts: [{ brand: "x-brand.example", operator: "x-agency.example" }] },
      now,
    ),
    await addBuyer(
      scope,
      { name: "Agent Y", accounts: [{ brand: "y-brand.example", operator: "y-agency.example" }] },
      now,
    ),
  ];

  const adcpUrl = `${app.url}/api/adcp/${slug}`;
  const call = (role, tool, input) =>
    app.callTool(actors[role], tool, { clientRequestId: newId("request"), ...input });
  /** A tool's data, as the seller. An error fails the test. */
  const use = async (tool, input) => {
    const { data, error } = await call("seller", tool, input);
    if (error) throw new Error(`${tool}: ${error.message}`);
    return data;
  };
  const task = async (name, args, buyer = buyers[0]) =>
    (await post(adcpUrl, buyer.token, toolCall(name, args))).body.result.structuredContent;
  const rows = async (search = {}) =>
    (await use("search", { kind: "rfp", limit: 100, ...search })).objects.results;

  return {
    app,
    clock: app.clock,
    scope,
    actors,
    keys,
    buyers,
    adcpUrl,
    call,
    use,
    task,
    rows,
    getProducts: (args, buyer) => task("get_products", { buying_mode: "brief", ...args }, buyer),
    exchange: async (rfpId) => (await use("get", { kind: "rfp", id: rfpId })).object,
    pass: async (turnId) =>
      (await use("get", { kind: "rfp_turn", id: turnId ?? (await rows())[0].latestTurnId })).object,
  };
}

/** Puts these bundles in a storefront's catalog. Each is a priced display product unless it says otherwise. */
export async function stockBundles({ scope }, bundles) {
  await scope.db.source.createMany({ data: { id: "site", name: "The site" }, skipDuplicates: true });
  const usual = {
    sourceId: "site",
    description: "Display next to sports coverage.",
    tags: ["sports"],
    channels: ["display"],
    formats: ["display_300x250_image"],
    publisherDomain: "publisher.example",
    deliveryType: "guaranteed",
    currency: "USD",
    listPrice: "10",
  };
  await scope.db.bundle.createMany({
    data: bundles.map((bundle) => ({ name: `Sports ${bundle.id}`, ...usual, ...bundle })),
  });
}

export const budget = (min, max = min, currency = "USD") => ({ budget_range: { min, max, currency } });

export const AROUND_TODAY = (() => {
  const day = (offset) => new Date(Date.now() + offset * DAY_MS).toISOString().slice(0, 10);
  return { startDate: day(-300), endDate: day(2) };
})();

/** The cells of these metrics, over a range that holds today unless the query gives another. */
export async function cells({ use }, metrics, query = {}) {
  return (await use("get_rfp_performance", { metrics, range: AROUND_TODAY, ...query })).rows[0].metrics;
}
