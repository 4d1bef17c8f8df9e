import { Worker } from "node:worker_threads";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { purgeStorefront } from "@/lib/db/purge-storefront";
import { digestOfBytes, readFile } from "@/lib/db/stored-file";
import { testServer, testStorefront } from "@/lib/testing/storefront";
import { exporting } from "./exports.fixture";
import { RENDER_REPRESENTATION } from "./representations";

let shop, exports;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
  exports = exporting(shop);
});

const listed = async ({ turnId }, from = shop) => (await from.pass(turnId)).representations;
const cancel = (from, pass, representationId) =>
  from.use("save_rfp", { action: "cancel_representation", ...pass, representationId });

/** A storefront on a process that is stopping: it still queues jobs, and runs none. */
async function stoppedShop() {
  const idle = await testStorefront({ catalog: true, server: await testServer({ empty: true }) });
  await idle.app.jobs.open();
  await idle.app.jobs.stop();
  const { enter, ask } = exporting(idle);
  const pass = await enter();
  return { idle, pass, queue: async () => (await ask(pass)).data.representationId };
}

test("the brief's locale is the default of its exports and links, and of later passes'", async () => {
  const asking = (locale) => ({ request: { brief: "Sports video", constraints: { locale } } });
  const pass = await exports.append(await exports.enter(asking("de_ch")));
  await exports.ask(pass);
  await exports.ask(pass, { locale: "fr" });
  expect((await listed(pass)).map(({ locale }) => locale)).toEqual(["fr", "de-CH"]);
  expect((await shop.use("create_share_link", pass)).link.locale).toBe("de-CH");
  const later = await exports.append(pass, asking("ja"));
  const read = ({ turnId }) => shop.use("get_exports", { turnId });
  expect([await read(pass), await read(later)]).toMatchObject([
    { defaultLocale: "de-CH" },
    { askedLocale: "ja", defaultLocale: "en" },
  ]);
  await shop.app.jobs.drain();
});

test("an uploaded brief gives a client's PDF in one step, and that delivers nothing", async () => {
  const pass = await exports.enter();
  const { data } = await exports.ask(pass, {
    format: "pdf",
    locale: "de",
    renderProfile: "seller_proposal_v1",
  });
  expect(data).toEqual({
    ...pass,
    representationId: expect.any(String),
    representationState: "queued",
    clientRequestId: expect.any(String),
    idempotentReplay: false,
    next: { tool: "get", arguments: { kind: "rfp_turn", id: pass.turnId } },
  });
  await shop.app.jobs.drain();

  const [made] = await listed(pass);
  expect(made).toMatchObject({ state: "ready", format: "pdf", locale: "de", audience: "buyer_delivery" });
  const { bytes } = await readFile(shop.scope, made.downloadUrl.split("/").at(-1));
  expect(Buffer.from(bytes).toString("latin1", 0, 5)).toBe("%PDF-");
  expect([made.digest, made.size]).toEqual([digestOfBytes(bytes), bytes.length]);
  expect((await shop.pass(pass.turnId)).delivery.status).toBe("not_delivered");
  expect((await cancel(shop, pass, made.id)).representationState).toBe("ready");
});

test("a retry makes one export, and a language that we lack is refused", async () => {
  const pass = await exports.enter();
  const representation = { format: "html" };
  const call = { action: "request_representation", ...pass, representation, clientRequestId: "once" };
  await Promise.all([shop.use("save_rfp", call), shop.use("save_rfp", call)]);
  expect((await exports.ask(pass, { locale: "ja" })).error.field).toBe("representation.locale");
  expect(await listed(pass)).toHaveLength(1);
});

test("a cancel that races the render leaves the state that it reported, and a file only if ready", async () => {
  const pass = await exports.enter();
  await shop.app.jobs.drain();
  const before = await shop.scope.db.storedFile.count();
  const reported = [];
  for (let head = 0; head < 8; head += 1) {
    const { representationId } = (await exports.ask(pass)).data;
    for (let step = 0; step < head * head; step += 1) await shop.scope.db.storefront.count();
    reported.unshift((await cancel(shop, pass, representationId)).representationState);
  }
  await shop.app.jobs.drain();
  const all = await listed(pass);
  expect(all.map(({ state }) => state)).toEqual(reported);
  expect(all.map(({ downloadUrl }) => downloadUrl !== null)).toEqual(
    reported.map((state) => state === "ready"),
  );
  const ready = reported.filter((state) => state === "ready");
  expect(await shop.scope.db.storedFile.count()).toBe(before + ready.length);
});

test("a cancel ends the thread that is drawing, and the export is not tried again", async () => {
  const pass = await exports.enter();
  await shop.app.jobs.drain();
  // The thread never gets its job, so only the cancel can end it.
  const posted = vi.spyOn(Worker.prototype, "postMessage");
  onTestFinished(() => posted.mockRestore());
  const drawing = new Promise((resolve) => posted.mockImplementationOnce(resolve));
  const { representationId } = (await exports.ask(pass, { format: "pdf" })).data;
  await drawing;
  const [thread] = posted.mock.contexts;
  const ended = vi.spyOn(thread, "terminate");
  expect((await cancel(shop, pass, representationId)).representationState).toBe("canceled");
  await vi.waitFor(() => expect(ended).toHaveBeenCalled());
  await shop.app.jobs.drain();
  expect(await listed(pass)).toMatchObject([{ state: "canceled", failure: null, downloadUrl: null }]);
  const left = "SELECT id FROM pgboss.job WHERE data->>'subjectId' = $1";
  expect((await shop.app.pool.query(left, [representationId])).rows).toEqual([]);
});

test("exports wait through a restart, and are listed a page at a time", async () => {
  const { idle, pass, queue } = await stoppedShop();
  const [canceled, abandoned] = [await queue(), await queue()];
  for (let more = 0; more < 19; more += 1) await queue();
  expect((await cancel(idle, pass, canceled)).representationState).toBe("canceled");
  await RENDER_REPRESENTATION.giveUp(idle.scope, abandoned);
  expect((await listed(pass, idle))[0].state).toBe("queued");

  await (await testServer({ database: idle.app })).jobs.drain();
  const first = await idle.pass(pass.turnId);
  expect(first.representations.map(({ state }) => state)).toEqual([...Array(19).fill("ready"), "failed"]);
  expect(first.representations.at(-1).failure).toContain("could not be made");
  for (const paging of [
    { representationCursor: first.nextRepresentationCursor },
    { representationOffset: 20 },
  ]) {
    const { object } = await idle.use("get", { kind: "rfp_turn", id: pass.turnId, ...paging });
    expect(object.representations).toMatchObject([{ id: canceled, state: "canceled", downloadUrl: null }]);
    expect(object.nextRepresentationCursor).toBeNull();
  }
});

test("a purge takes exports and links, and their waiting job ends quietly", async () => {
  const { idle, pass, queue } = await stoppedShop();
  await queue();
  await idle.use("create_share_link", pass);
  await purgeStorefront(idle.scope);
  await (await testServer({ database: idle.app })).jobs.drain();
  const { prisma, pool } = idle.app;
  const left = [prisma.representation.count(), prisma.shareLink.count(), prisma.storedFile.count()];
  expect(await Promise.all(left)).toEqual([0, 0, 0]);
  expect((await pool.query("SELECT id FROM pgboss.job")).rows).toEqual([]);
});
