import { beforeAll, expect, test } from "vitest";
import { exporting } from "@/lib/exports/exports.fixture";
import { testStorefront } from "@/lib/testing/storefront";
import { tablesHolding } from "@/lib/testing/tables-holding";
import { problemsIn } from "@/lib/verify/verify.fixture";
import { addMaterial, ask, BRIEF, reasonOf } from "./library.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
});

const CLAIM = "Nine in ten of our savers ride a quokka to work.";
const DECK = `${CLAIM}\n\nA takeover costs $9,000 a day.\n\nWe write for people who plan ahead.`;
const get = async (id) => (await shop.use("get", { kind: "material", id })).object;
const admin = (action, input) => shop.call("admin", "save_material", { action, ...input });
const update = (materialId, changes) =>
  shop.use("save_material", { action: "update_metadata", materialId, ...changes });

async function cleared(metadata, content = DECK) {
  const materialId = await addMaterial(shop, content, metadata);
  const [{ id: unitId }] = (await get(materialId)).units;
  const { renditionRevision } = (await admin("mark_reusable", { materialId, unitId })).data;
  return { materialId, unitId, renditionRevision };
}

const answer = (unit, advertiser) =>
  shop.call("seller", "save_rfp", {
    action: "create",
    origin: { kind: "manual", advertiser },
    purpose: "live",
    request: { brief: BRIEF },
    requiredLibraryUnitIds: [unit],
  });

test("a pass quotes a reusable unit that it requires, and no other pass does", async () => {
  const unit = await cleared({ displayName: "Deck" });
  const { materialId } = unit;
  const pass = await shop.pass((await answer(unit, "any.example")).data.turnId);
  const chip = { ingredientType: "library_unit", label: "Deck, Passage 1", changedSince: false };
  expect(pass.pitch.thesis.at(-1)).toMatchObject({ text: CLAIM, fedBy: [chip] });
  const { ownerToolName, ownerArguments } = pass.fedBy.at(-1);
  expect((await shop.use(ownerToolName, ownerArguments)).object.id).toBe(materialId);

  const live = await ask(shop, BRIEF);
  expect(JSON.stringify(live.reply)).not.toContain("quokka");
  await update(materialId, { documentPurpose: "case_study" });
  const again = { action: "append_turn", rfpId: live.pass.rfpId, parentTurnId: live.pass.id };
  const second = await shop.pass(
    (await shop.use("save_rfp", { ...again, requiredLibraryUnitIds: [unit] })).turnId,
  );
  expect(second.pitch.outcomeLinkage.at(-1).text).toBe(CLAIM);
  expect(second.products.map(({ productId }) => productId)).toEqual(live.ids);

  const [, priced, plain] = (await get(materialId)).units;
  expect(await reasonOf(admin("mark_reusable", { materialId, unitId: priced.id }))).toBe("states_price");
  expect(await reasonOf(answer({ ...unit, unitId: plain.id }))).toBe("unit_not_reusable");
  await update(materialId, { expiresAt: "2020-01-01" });
  expect(await reasonOf(answer(unit))).toBe("material_out_of_date");
  await admin("mark_reusable", { ...unit, reusable: false });
  await update(materialId, { expiresAt: null });
  expect(await reasonOf(answer(unit))).toBe("unit_not_reusable");
});

test("a new source keeps the mark of a unit only while it has the same words", async () => {
  const unit = await cleared();
  const { materialId } = unit;
  const replace = (content) =>
    shop.use("save_material", {
      action: "replace_source",
      materialId,
      source: { kind: "inline", name: "New", content },
    });
  expect((await replace(`A new opening.\n\n${CLAIM}`)).renditionRevision).toBe(2);
  expect(await reasonOf(answer(unit))).toBe("stale_rendition");
  expect((await shop.use("list_reusable_units", {})).items[0]).toMatchObject({
    materialId,
    label: "Passage 2",
  });
  expect((await answer({ ...unit, renditionRevision: 2 })).error).toBeNull();
  await replace(CLAIM.replace("Nine", "One"));
  expect(await reasonOf(answer({ ...unit, renditionRevision: 3 }))).toBe("unit_not_reusable");
});

test("a confidential unit is quoted to its verified advertiser alone, and a change of owner ends its mark", async () => {
  const unit = await cleared({ visibility: "advertiser_confidential", advertiser: "mine.example" });
  const own = (await answer(unit, "mine.example")).data;
  expect(await exporting(shop).refusals({ rfpId: own.rfpId, turnId: own.turnId })).toEqual([null, null]);
  const declared = (await ask(shop, BRIEF, { brand: { domain: "mine.example" } })).pass;
  const append = { action: "append_turn", rfpId: declared.rfpId, parentTurnId: declared.id };
  for (const refused of [
    answer(unit, "theirs.example"),
    answer(unit),
    shop.call("seller", "save_rfp", { ...append, requiredLibraryUnitIds: [unit] }),
  ])
    expect(await reasonOf(refused)).toBe("confidential_to_another_advertiser");
  const offered = async ({ rfpId }) =>
    (await shop.use("list_reusable_units", { rfpId })).items.some(
      ({ materialId }) => materialId === unit.materialId,
    );
  expect([await offered(own), await offered(declared)]).toEqual([true, false]);

  await update(unit.materialId, { visibility: "seller_private" });
  expect(await reasonOf(answer(unit, "theirs.example"))).toBe("unit_not_reusable");
});

test("a candidate is decided once, and reaches live pitches only while it is accepted", async () => {
  const materialId = await addMaterial(shop, DECK);
  const [candidate, ...others] = (await get(materialId)).candidates;
  expect([candidate, others]).toMatchObject([{ statement: CLAIM, state: "pending" }, []]);
  const ids = { materialId, candidateId: candidate.id };
  const decide = (decision, correction) => admin("decide_candidate", { ...ids, decision, correction });
  const pitched = async () => JSON.stringify((await ask(shop, BRIEF)).reply).includes("wombat");

  expect(await reasonOf(decide("correct", { statement: "Yours for $5." }))).toBe("states_price");
  expect((await decide("correct", { kind: "case_study" })).error.field).toBe("sectors");
  const correction = { statement: "Our savers ride a wombat.", subjects: ["finance"], countries: ["US"] };
  const both = await Promise.all([decide("correct", correction), decide("correct", correction)]);
  expect(both.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(["already_decided"]);
  expect(await pitched()).toBe(true);
  expect((await decide("withdraw")).data.candidate).toMatchObject({ state: "withdrawn", marketing: null });
  expect(await pitched()).toBe(false);
  expect((await decide("accept")).data.candidate.marketing).toMatchObject({
    statement: CLAIM,
    confirmed: true,
  });
  await decide("withdraw");
  expect((await decide("reject")).data.candidate).toMatchObject({
    state: "rejected",
    decidedBy: "Test admin",
  });
  await decide("withdraw");

  const { items, total } = await shop.use("list_marketing", {});
  const matched = await admin("reconcile_candidate", { ...ids, marketingId: items[0].id });
  expect(matched.data.candidate).toMatchObject({ state: "reconciled", marketing: { id: items[0].id } });
  await decide("withdraw");
  expect((await shop.use("list_marketing", {})).total).toBe(total);
  expect(await reasonOf(decide("withdraw"))).toBe("not_decided");
  await expect(shop.scope.db.candidateDecision.deleteMany({})).rejects.toThrow("append-only");
});

test.each([
  ["its visibility", (materialId) => update(materialId, { visibility: "advertiser_confidential" })],
  [
    "its pair",
    async (materialId) => {
      const past = { receivedOn: "2020-03-01", advertiser: "mine.example", brief: "Kites", materialId };
      const { rfpId } = await shop.use("import_brief", past);
      await shop.use("save_rfp", { action: "endorse", rfpId, confidential: true });
    },
  ],
])("a material that becomes confidential by %s leaves every pitch", async (_, seal) => {
  const unit = await cleared();
  const { materialId } = unit;
  const ids = { materialId, candidateId: (await get(materialId)).candidates[0].id };
  const { id } = (
    await admin("decide_candidate", {
      ...ids,
      decision: "correct",
      correction: { subjects: ["finance"], countries: [] },
    })
  ).data.candidate.marketing;
  const { rfpId, turnId } = (await answer(unit)).data;
  const { pitch } = await shop.pass(turnId);
  expect(pitch.thesis.filter(({ text }) => text === CLAIM)).toHaveLength(1);
  const marketed = (await ask(shop, BRIEF)).pass;
  const refusals = async (pass = { rfpId, turnId }) => [...new Set(await exporting(shop).refusals(pass))];
  expect(await refusals()).toEqual([null]);
  await seal(materialId);
  expect(await refusals()).toEqual(["quotes_confidential"]);

  const { item } = await shop.use("get_marketing_item", { id });
  expect(item).toMatchObject({ statement: CLAIM, confirmedAt: null });
  const confirm = shop.call("admin", "confirm_marketing_item", { id, expectedRevision: item.revision });
  expect(await reasonOf(confirm)).toBe("material_confidential");
  await admin("decide_candidate", { ...ids, decision: "withdraw" });
  expect(await refusals({ rfpId: marketed.rfpId, turnId: marketed.id })).toEqual(["quotes_confidential"]);
  expect(await reasonOf(admin("decide_candidate", { ...ids, decision: "accept" }))).toBe(
    "material_confidential",
  );
  expect(await get(materialId)).toMatchObject({
    confidential: true,
    candidates: [],
    units: [{ reusable: false }, {}, {}],
  });
  await admin("mark_reusable", unit);
  expect(await reasonOf(answer(unit, "theirs.example"))).toBe("confidential_to_another_advertiser");
});

test("an answer from the ledger is filed as its advertiser's secret, and goes with its exchange", async () => {
  const { pass } = await ask(shop, BRIEF, { brand: { domain: "filed.example" } });
  const { rfpId } = pass;
  const file = () =>
    shop.call("seller", "save_material", {
      action: "create",
      source: { kind: "history", rfpId },
      visibility: "public",
    });
  const { materialId } = (await file()).data;
  const material = await get(materialId);
  expect(material).toMatchObject({
    sourceKind: "history",
    materialKind: "response",
    advertiser: "filed.example",
  });
  expect(material.text).toContain(pass.pitch.thesis[0].text);
  expect(material.text).toContain(`- ${pass.products[0].name}`);
  expect((await file()).data).toMatchObject({ materialId, notices: [expect.stringContaining("already")] });

  await shop.call("admin", "erase_documents", { rfpId, reason: "Asked" });
  expect(await get(materialId)).toMatchObject({ text: "", units: [], archived: true });
  expect(await reasonOf(file())).toBe("brief_not_retained");
  expect(await problemsIn(shop.app)).toEqual([]);
});

test("an erasure reaches the scenarios and catalog copies that hold marketing which was withdrawn", async () => {
  const materialId = await addMaterial(shop, CLAIM.replace("quokka", "numbat"));
  const past = { receivedOn: "2020-03-01", advertiser: "gone.example", brief: "Kites", materialId };
  const { rfpId } = await shop.use("import_brief", past);
  const ids = { materialId, candidateId: (await get(materialId)).candidates[0].id };
  const correction = { subjects: ["finance"], countries: [] };
  await admin("decide_candidate", { ...ids, decision: "correct", correction });
  const source = { sourceKind: "seller_provided", brief: BRIEF };
  await shop.use("save_scenario", { action: "create", title: "Savers", source, execute: true });
  await admin("decide_candidate", { ...ids, decision: "withdraw" });
  expect(await tablesHolding(shop.app, "numbat")).toEqual(
    expect.arrayContaining(["pinned_catalog", "scenario_execution"]),
  );
  await shop.call("admin", "erase_documents", { rfpId, reason: "Asked" });
  expect(await tablesHolding(shop.app, "numbat")).toEqual([]);
});
