import { talk } from "@/lib/assistant/talk.fixture";
import { asFile, confirm, FIELDS } from "@/lib/intake/confirm/confirm.fixture";
import { market } from "@/lib/media-buys/buys.fixture";
import { cut, liveExchange } from "@/lib/revisions/revisions.fixture";
import { completeDesk } from "@/lib/tools/desk/desk.fixture";

/** No stemmer shortens it, so it is also found among search words. */
export const MARKER = "zanzibarquux";
export const BRIEF = `Sports display for the secret ${MARKER} launch that we plan for next spring`;

export async function busyShop() {
  const shop = await market([{ id: "banner" }, { id: "video", listPrice: "20" }]);
  const as = async (role, tool, input = {}) => {
    const { data, error } = await shop.call(role, tool, input);
    if (error) throw new Error(`${tool}: ${error.message}`);
    return data;
  };
  await as("admin", "save_playbook", { content: "Sell sport." });
  await as("admin", "save_request_desk", { desk: completeDesk(shop.actors.seller) });
  return { ...shop, as };
}

/** A live brief that is adjusted, refined, booked, exported, shared, discussed and endorsed. */
export async function bookedExchange(shop) {
  const request = { brief: BRIEF, account: shop.x.account, idempotency_key: "a-brief-that-is-sent-twice" };
  const deal = await liveExchange(shop, request);
  const { rfpId } = deal;
  await deal.send(cut(-500));
  const { products } = await deal.refine({ ask: `It must carry ${MARKER}` }, { account: shop.x.account });
  const [{ product_id, pricing_options }] = products;
  const order = shop.x.request({
    packages: [{ product_id, pricing_option_id: pricing_options[0].pricing_option_id, budget: 5_000 }],
  });
  await deal.queue(cut(-100));
  const pass = { rfpId, turnId: (await deal.read()).latestTurnId };
  const representation = { format: "buyer_proposal_json", audience: "seller_preview" };
  await shop.use("save_rfp", { action: "request_representation", ...pass, representation });
  await shop.app.jobs.drain();
  const { url } = await shop.use("create_share_link", pass);
  await shop.use("add_comment", { rfpId, text: `They call it ${MARKER}` });
  await shop.use("save_rfp", { action: "endorse", rfpId });
  const source = { sourceKind: "live_observed", sourceRef: pass.turnId };
  await shop.use("save_scenario", { action: "create", title: MARKER, source, execute: true });
  const booked = await shop.x.task("create_media_buy", order);
  await shop.decide(booked);
  return { ...pass, deal, request, order, booked, url };
}

/** An email that came through the desk, was uploaded, and has its response in the Library. */
export async function uploadedExchange(shop) {
  const text = `We would like to advertise on your site in May, with a budget of $20,000. ${BRIEF}.`;
  const { request } = await shop.use("save_request", { action: "create", text, sender: { name: "Dana" } });
  const document = {
    ...asFile(text, `${MARKER}.txt`),
    fields: { ...FIELDS, objective: BRIEF, requirements: [`Name ${MARKER} in every ad`] },
    clientRequestId: "an-upload-that-is-sent-twice",
  };
  const { rfpId, turnId } = await confirm(shop, document);
  await shop.use("save_request", { action: "mark_handled", id: request.id, rfpId });
  const source = {
    kind: "inline",
    name: "What we sent",
    content: `Our plan for ${MARKER} puts 60% on Sports banner`,
  };
  const { materialId } = await shop.use("save_material", { action: "create", source });
  const [{ id: candidateId, unitId }] = (await shop.use("get", { kind: "material", id: materialId })).object
    .candidates;
  const correction = { sectors: ["A sector that no brief has"] };
  await shop.as("admin", "save_material", { action: "mark_reusable", materialId, unitId });
  await shop.as("admin", "save_material", {
    action: "decide_candidate",
    materialId,
    candidateId,
    decision: "correct",
    correction,
  });
  await shop.use("save_rfp", { action: "attach_response", rfpId, materialId });
  const { pairId } = await shop.use("save_rfp", { action: "endorse", rfpId });
  const constraints = { mustInclude: [`${MARKER} takeover`], measurementRequirements: [`${MARKER} lift`] };
  const changed = { brief: BRIEF, constraints };
  await shop.use("save_rfp", { action: "append_turn", rfpId, parentTurnId: turnId, request: changed });
  await shop.use("save_library_request", {
    action: "open",
    gap: `A case study for ${MARKER}`,
    originRfpTurnId: turnId,
  });
  const outcome = { result: "closed_won", details: { amount: 9_000, currency: "USD" } };
  await shop.use("save_rfp", { action: "record_outcome", rfpId, turnId, outcome });
  return { rfpId, turnId, materialId, pairId, requestId: request.id, document };
}

/** The brief, pasted wherever a person can paste it. */
export async function pasteBrief(shop) {
  const say = talk(shop);
  await say("Show me the latest briefs");
  await say(`Simulate this brief: ${BRIEF}`);
  await shop.use("save_notes", { facts: [{ entity: "Dana", type: "person", fact: `She wrote: ${BRIEF}` }] });
  const source = { sourceKind: "seller_provided", brief: BRIEF, constraints: { mustInclude: [MARKER] } };
  const { variantIds, scenarioId, revisionId } = await shop.use("save_scenario", {
    action: "create",
    title: "Pasted",
    source,
  });
  await shop.use("save_scenario", { action: "execute", scenarioId, revisionId, variantId: variantIds[0] });
  await shop.use("add_reminder", { text: `Answer this: ${BRIEF}`, at: "2099-01-01T09:00:00" });
  return say;
}
