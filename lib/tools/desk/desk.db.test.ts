import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { readDesk, readStoredCalendar } from "@/lib/requests/set-up/read-desk";
import { testServer, testStorefront } from "@/lib/testing/storefront";
import { calendarFile, completeDesk } from "./desk.fixture";

let server;
beforeAll(async () => void (server = await testServer()));

/** A storefront whose desk, once saved, is the seller's. */
async function start() {
  const shop = await testStorefront({ server });
  const save = (role, expectedVersion, changes) =>
    shop.call(role, "save_request_desk", {
      expectedVersion,
      desk: completeDesk(shop.actors.seller, changes),
    });
  const get = async (role, input) => (await shop.call(role, "get_request_desk", input)).data;
  return { ...shop, save, get };
}
const fieldsOf = (gaps) => gaps.map(({ field }) => field).sort();

test("the proposal lacks exactly the three answers, and is not a desk until it is confirmed", async () => {
  const { call, get, scope } = await start();
  const { error } = await call("admin", "save_request_desk", { desk: (await get("admin")).setUp.proposed });
  expect(fieldsOf(error.details.gaps)).toEqual(["audience", "goals", "unknownSenderBecomes"]);
  expect(await readDesk(scope)).toBeNull();
});

test("one refusal lists every gap, of whatever kind", async () => {
  const { save, actors, call } = await start();
  const { error } = await save("admin", 0, {
    signature: " ",
    pressContactId: actors.viewer.personId,
    costLimit: { amount: "1.5", currency: "JPY" },
    yesFrom: 13,
    maybeFrom: 14,
    knownSenders: Array(5000).fill(""),
    goals: ["audio", "?"],
    routes: [{}],
    slots: [{ start: "2027-02-30T10:00", minutes: 30 }],
    platformNotes: [{ platform: "A", text: "B", establishedOn: "2999-01-01" }],
  });
  expect(fieldsOf(error.details.gaps)).toEqual([
    "costLimit.amount",
    "goals",
    "knownSenders",
    "maybeFrom",
    "platformNotes[0].establishedBy",
    "platformNotes[0].establishedOn",
    "pressContactId",
    "routes[0].label",
    "routes[0].personId",
    "routes[0].terms",
    "signature",
    "slots[0].start",
    "yesFrom",
  ]);
  expect(error.message).toContain("13 gaps");
  const empty = await call("admin", "save_request_desk", { desk: {} });
  expect(empty.error.details.gaps).toHaveLength(16);
});

test("versions are kept, a repeat adds none, and of two saves at once one wins", async () => {
  const { save, get, scope } = await start();
  await save("admin", 0);
  expect((await save("seller", 1)).data).toMatchObject({ version: 1, changed: false });
  const both = await Promise.all([save("admin", 1, { yesFrom: 10 }), save("seller", 1, { yesFrom: 11 })]);
  expect(both.map(({ error }) => error?.code).sort()).toEqual(["CONFLICT", undefined]);
  expect((await get("seller")).setUp.versions).toMatchObject([
    { version: 2, changed: ["yesFrom"] },
    { version: 1, changed: [], savedBy: "Test admin", desk: { yesFrom: 9 } },
  ]);
  expect((await get("admin", { versionsBefore: 2 })).setUp.versions).toMatchObject([{ version: 1 }]);
  await expect(scope.db.deskVersion.deleteMany()).rejects.toThrow("append-only");
});

test("only admins and the owner read or change the settings, and the audit log holds none", async () => {
  const { save, get, actors, scope } = await start();
  expect((await save("seller", 0)).error.code).toBe("FORBIDDEN");
  await save("admin", 0, { ownerId: actors.admin.personId });
  expect((await save("seller", 1)).error.code).toBe("FORBIDDEN");
  for (const role of ["seller", "viewer"]) {
    expect(await get(role)).toMatchObject({ exists: true, owner: { name: "Test admin" }, setUp: null });
  }
  const entry = await scope.db.auditEntry.findFirst({ where: { action: "save_request_desk" } });
  expect(entry.details).toEqual({ version: 1, changed: true, newOwner: "Test admin" });
});

test("the calendar is the owner's alone, and does not pass to the next", async () => {
  const { save, get, call, actors, scope } = await start();
  await save("admin", 0);
  const file = calendarFile("Dentist");
  expect((await call("admin", "save_desk_calendar", { file })).error.code).toBe("FORBIDDEN");
  await call("seller", "save_desk_calendar", { file });
  expect((await call("admin", "remove_desk_calendar", {})).error.code).toBe("FORBIDDEN");
  expect((await get("seller")).setUp.calendar.busyCount).toBe(1);
  expect((await get("admin")).setUp.calendar).toBeNull();
  await save("admin", 1, { ownerId: actors.admin.personId });
  expect(await readStoredCalendar(scope)).toBeNull();
});

test.each([
  ["change_role", { role: "viewer" }],
  ["remove_person", {}],
])("after %s, the owner stands in and the gaps are named", async (tool, input) => {
  const { save, get, call, actors, scope } = await start();
  const [ownerId, personId] = [actors.admin.personId, actors.seller.personId];
  await save("admin", 0, { ownerId, routes: [{ label: "Jobs", types: ["job"], personId }] });
  await call("admin", tool, { personId, ...input });
  expect((await readDesk(scope)).desk).toMatchObject({
    pressContactId: ownerId,
    routes: [{ personId: ownerId }],
  });
  expect(fieldsOf((await get("admin")).setUp.gaps)).toEqual(["pressContactId", "routes[0].personId"]);
});

test("an owner who is made a viewer loses the desk", async () => {
  const { save, get, call, actors } = await start();
  await save("admin", 0);
  await call("admin", "change_role", { personId: actors.seller.personId, role: "viewer" });
  actors.seller.role = "viewer";
  expect(await get("seller")).toMatchObject({ isOwner: false, setUp: null });
  expect(fieldsOf((await get("admin")).setUp.gaps)).toContain("ownerId");
});

test("a note is stale from the day after its interval", async () => {
  const { save, get } = await start();
  const note = (days) => ({
    platform: "A",
    text: "B",
    establishedBy: "C",
    establishedOn: new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10),
  });
  await save("admin", 0, { platformNotes: [note(90), note(91)] });
  expect((await get("admin")).setUp.notes.map(({ stale }) => stale)).toEqual([false, true]);
});
