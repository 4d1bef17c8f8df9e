import { beforeAll, describe, expect, test } from "vitest";
import { AROUND_TODAY, budget, post, testServer, testStorefront } from "@/lib/testing/storefront";
import { TOOLS } from "./registry";

const USE_CASES = Object.entries(TOOLS).flatMap(([tool, entry]) =>
  entry.cases
    ? Object.entries(entry.cases).map(([key, useCase]) => ({
        name: `${tool}.${key}`,
        tool,
        choice: { [entry.by]: key },
        useCase,
      }))
    : [{ name: tool, tool, choice: {}, useCase: entry }],
);

/** A valid call of each use case on the records whose ids are given. A new use case fails until it is listed. */
const CALLS = {
  "search.rfp": () => ({}),
  "search.rfp_turn": () => ({}),
  "get.rfp": ({ rfpId }) => ({ id: rfpId }),
  "get.rfp_turn": ({ turnId }) => ({ id: turnId }),
  "save_rfp.create": () => ({ origin: { kind: "manual" }, purpose: "draft", request: { brief: "Sports" } }),
  "save_rfp.append_turn": ({ rfpId, turnId }) => ({
    rfpId,
    parentTurnId: turnId,
    request: { brief: "Sports" },
  }),
  "save_rfp.record_feedback": ({ rfpId, turnId }) => ({ rfpId, turnId, grade: "F" }),
  "save_rfp.record_outcome": ({ rfpId, turnId }) => ({
    rfpId,
    turnId,
    outcome: { result: "closed_lost", details: { reason: "Withdrawn" } },
  }),
  get_rfp_performance: () => ({ metrics: ["rfp_count", "booked_budget"], range: AROUND_TODAY }),
  list_rfp_facets: () => ({ field: "advertiser" }),
  list_people: () => ({}),
  invite_person: () => ({ email: "new@colleague.example", role: "viewer" }),
  revoke_invitation: ({ invitationId }) => ({ invitationId }),
  change_role: ({ personId }) => ({ personId, role: "viewer" }),
  remove_person: ({ personId }) => ({ personId }),
  list_api_keys: () => ({}),
  create_api_key: () => ({ name: "Another key" }),
  revoke_api_key: ({ keyId }) => ({ keyId }),
};

/** What a viewer may call, written out here so that a wrong permission cannot approve itself. */
const OPEN_TO_VIEWERS = [
  "search.rfp",
  "search.rfp_turn",
  "get.rfp",
  "get.rfp_turn",
  "get_rfp_performance",
  "list_rfp_facets",
  "list_api_keys",
  "create_api_key",
  "revoke_api_key",
];
const OPEN_TO_SELLERS = (name) => OPEN_TO_VIEWERS.includes(name) || name.startsWith("save_rfp.");

async function furnished(server) {
  const shop = await testStorefront({ server, catalog: true });
  await shop.getProducts({
    brief: "Sports video",
    brand: { domain: "private-client.example" },
    filters: budget(77_777),
  });
  const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows();
  const outcome = { result: "closed_won", details: { amount: 77_777, currency: "USD" } };
  await shop.use("save_rfp", { action: "record_outcome", rfpId, turnId, outcome });
  const { invitationId } = (
    await shop.call("admin", "invite_person", { email: "guest@private-client.example", role: "seller" })
  ).data;
  const { keyId } = await shop.use("create_api_key", { name: "private-client key" });
  return { ...shop, ids: { rfpId, turnId, invitationId, keyId, personId: shop.actors.seller.personId } };
}

let server,
  theirs,
  ours,
  requests = 0;
beforeAll(async () => {
  server = await testServer();
  theirs = await furnished(server);
  ours = await testStorefront({ server });
});

const send = (shop, role, { name, tool, choice }, ids) =>
  post(
    `${server.url}/api/v3/tools/${tool}`,
    shop.keys[role],
    { ...choice, ...CALLS[name](ids) },
    { "idempotency-key": `key-${(requests += 1)}` },
  );

describe.each(USE_CASES)("$name", (entry) => {
  const invented = {
    rfpId: "rfp_0",
    turnId: "pass_0",
    invitationId: "invitation_0",
    keyId: "key_0",
    personId: "person_0",
  };

  test("answers another storefront's ids exactly as invented ones, and shows and changes nothing of theirs", async () => {
    const audited = await theirs.scope.db.auditEntry.count();
    const [across, nowhere] = [
      await send(ours, "admin", entry, theirs.ids),
      await send(ours, "admin", entry, invented),
    ];
    if (CALLS[entry.name].length > 0) {
      expect(across.status).toBe(404);
      expect(across.body).toEqual(nowhere.body);
    } else {
      expect(across.status).toBe(200);
    }
    const traces = [
      "private-client",
      "77777",
      theirs.scope.storefrontId.slice(6),
      ...Object.values(theirs.ids),
    ];
    for (const trace of traces) expect(JSON.stringify(across.body)).not.toContain(trace);
    expect(await theirs.scope.db.auditEntry.count()).toBe(audited);
  });

  test("is refused to the roles that lack it, and without a key", async () => {
    const forbidden = async (role) => (await send(ours, role, entry, invented)).status === 403;
    expect(await forbidden("viewer")).toBe(!OPEN_TO_VIEWERS.includes(entry.name));
    expect(await forbidden("seller")).toBe(!OPEN_TO_SELLERS(entry.name));
    expect((await send({ keys: {} }, "admin", entry, invented)).status).toBe(401);
    expect((await send({ keys: { admin: ours.buyers[0].token } }, "admin", entry, invented)).status).toBe(
      401,
    );
  });

  test("works on one's own records, and is audited if it writes", async () => {
    const shop = await furnished(server);
    const audited = await shop.scope.db.auditEntry.count();
    expect((await send(shop, "admin", entry, shop.ids)).body.error).toBeNull();
    expect(await shop.scope.db.auditEntry.count()).toBe(audited + (entry.useCase.write ? 1 : 0));
  });
});

describe("the HTTP API", () => {
  const url = (name = "search") => `${server.url}/api/v3/tools/${name}`;
  const nested = (depth) => (depth === 0 ? 1 : { a: nested(depth - 1) });

  test.each([
    ["an unknown tool", "constructor", {}, {}, 404, "NOT_FOUND"],
    ["broken JSON", "search", "{", {}, 400, "BAD_REQUEST"],
    ["a list", "search", [], {}, 400, "VALIDATION_ERROR"],
    ["a form", "search", "kind=rfp", { "content-type": "text/plain" }, 415, "UNSUPPORTED_MEDIA_TYPE"],
    ["over 1 MB", "search", { kind: "rfp", query: "x".repeat(1024 * 1024) }, {}, 413, "PAYLOAD_TOO_LARGE"],
    ["33 levels", "search", { kind: "rfp", filter: nested(32) }, {}, 400, "VALIDATION_ERROR"],
    ["a NUL", "search", { kind: "rfp", query: "a\0" }, {}, 400, "VALIDATION_ERROR"],
    ["101 rows", "search", { kind: "rfp", limit: 101 }, {}, 400, "VALIDATION_ERROR"],
  ])("refuses %s", async (_, name, body, headers, status, code) => {
    expect(await post(url(name), ours.keys.viewer, body, headers)).toMatchObject({
      status,
      body: { data: null, error: { code } },
    });
  });

  test("limits each key's rate on its own", async () => {
    const shop = await testStorefront({ server: await testServer({ rateLimitPerMinute: 2 }) });
    const search = (role) => post(`${shop.app.url}/api/v3/tools/search`, shop.keys[role], { kind: "rfp" });
    const replies = [
      await search("viewer"),
      await search("viewer"),
      await search("viewer"),
      await search("admin"),
    ];
    expect(replies.map((reply) => reply.status)).toEqual([200, 200, 429, 200]);
    expect(Number(replies[2].headers.get("retry-after"))).toBeGreaterThan(0);
  });

  test("reports health", async () => {
    expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
  });
});
