import { randomUUID } from "node:crypto";
import type { DemoAccess } from "@/e2e/support/server";
import { DAY_MS } from "@/lib/core/days";
import { sha256 } from "@/lib/core/secrets";
import type { Dice } from "@/lib/sample/history/dice";
import { buyerCall, type Call, sellerCall } from "./calls";
import type { Journal } from "./journal";

/** It has no limit on its supply, and only a brief with its name gets it. */
export const PRODUCT = { name: "zqscreens", channels: ["dooh"], deliveryType: "guaranteed", listPrice: "10" };

export interface Deal {
  journal: Journal;
  access: DemoAccess;
  dice: Dice;
  tag: string;
}

interface Offer {
  proposals?: { proposal_id: string }[];
}
interface Saved {
  rfpId: string;
  turnId: string;
  revision: { id: string; submissionGeneration: number };
}

const proposalOf = ({ proposals }: Offer): string => proposals?.[0]?.proposal_id ?? "";
const budgetOf = ({ dice }: Deal): number => 6000 + Math.floor(dice.roll() * 4000);

type Caller = <Data>(name: string, input: object) => Call<Data>;

function sellers({ access }: Deal): Record<"author" | "colleague" | "reader", Caller> {
  const [, author = "", colleague = "", reader = ""] = access.people.map(({ apiKey }) => apiKey);
  const writer =
    (apiKey: string): Caller =>
    (name, input) =>
      sellerCall(apiKey, name, { clientRequestId: randomUUID(), ...input });
  return {
    author: writer(author),
    colleague: writer(colleague),
    reader: (name, input) => sellerCall(reader, name, input),
  };
}

function buyerOf({ access, dice }: Deal): Caller {
  const { token, accountId, brand } = dice.pick(access.buyers);
  return (name, args) =>
    buyerCall(token, name, { account: { account_id: accountId }, brand: { domain: brand }, ...args });
}

function briefFor(tag: string, budget: number): object {
  const filters = { channels: ["dooh"], budget_range: { min: budget, max: budget, currency: "USD" } };
  return { buying_mode: "brief", brief: `${PRODUCT.name} ${tag}`, filters };
}

async function comment(deal: Deal, rfpId: string): Promise<void> {
  const { journal, tag } = deal;
  const text = `Chased ${tag}`;
  await journal.write(
    { kind: "comment", tag },
    sellers(deal).author("add_comment", { rfpId, text }),
    () => text,
  );
}

/** A brief as most agents send one: with no idempotency key. */
export async function plainBrief(deal: Deal): Promise<void> {
  const { journal, tag } = deal;
  const call = buyerOf(deal)<Offer>("get_products", briefFor(tag, budgetOf(deal)));
  await journal.writeOnce({ kind: "brief", tag }, call, proposalOf);
}

/** A brief that is refined, adjusted, approved, bought and booked. */
export async function liveDeal(deal: Deal): Promise<void> {
  const { journal, tag } = deal;
  const { colleague, reader } = sellers(deal);
  const [buyer, budget] = [buyerOf(deal), budgetOf(deal)];
  const task = <Data>(name: string, args: object): Call<Data> =>
    buyer(name, { idempotency_key: randomUUID(), ...args });

  const first = await journal.write(
    { kind: "brief", tag },
    task<Offer>("get_products", briefFor(tag, budget)),
    proposalOf,
  );
  const refine = { buying_mode: "refine", refine: [{ scope: "proposal", proposal_id: proposalOf(first) }] };
  const second = await journal.write(
    { kind: "refine", tag },
    task<Offer>("get_products", refine),
    proposalOf,
  );

  type Found = { objects: { results: { id: string }[] } };
  const found = await journal.read(reader<Found>("search", { kind: "rfp", query: tag }));
  const rfpId = found.objects.results[0]?.id ?? "";
  await adjust(deal, rfpId);

  const now = Date.now();
  const order = task<{ task_id: string }>("create_media_buy", {
    proposal_id: proposalOf(second),
    po_number: tag,
    total_budget: { amount: budget, currency: "USD" },
    start_time: new Date(now + DAY_MS).toISOString(),
    end_time: new Date(now + 31 * DAY_MS).toISOString(),
  });
  await journal.write({ kind: "buy", tag }, order, ({ task_id }) => `${task_id} ${budget}`);

  type Waiting = { items: { id: string; rfpId: string }[] };
  const { items } = await journal.read(reader<Waiting>("list_approvals", { limit: 100 }));
  const verdict = { approvalId: items.find((item) => item.rfpId === rfpId)?.id, decision: "approve" };
  await journal.write({ kind: "booking", tag }, colleague("decide_approval", verdict), () => `${budget}`);
  await comment(deal, rfpId);
}

async function adjust(deal: Deal, rfpId: string): Promise<void> {
  const { journal, tag } = deal;
  const { author, colleague } = sellers(deal);
  const idOf = ({ revision }: Saved): string => revision.id;
  const named = ({ revision }: Saved): object => ({
    rfpId,
    revisionId: revision.id,
    expectedSubmissionGeneration: revision.submissionGeneration,
  });
  const overrides = { pricing: { priceAdjustmentBasisPoints: -500 } };
  const draft = author<Saved>("save_rfp", { action: "draft_revision", rfpId, overrides });
  const drafted = await journal.write({ kind: "adjustment", tag }, draft, idOf);
  const submit = author<Saved>("save_rfp", { action: "submit_revision", ...named(drafted) });
  const submitted = await journal.write({ kind: "submission", tag }, submit, idOf);
  const decide = colleague<Saved>("save_rfp", {
    action: "decide_revision",
    ...named(submitted),
    decision: "approve",
  });
  await journal.write({ kind: "approval", tag }, decide, ({ turnId }) => turnId);
}

/** A document that is uploaded, commented on and reported won. */
export async function uploadedDeal(deal: Deal): Promise<void> {
  const { journal, tag } = deal;
  const { author } = sellers(deal);
  const amount = budgetOf(deal);
  const text = `We would like ${PRODUCT.name} for the ${tag} launch.\n`;
  const upload = author<Saved>("confirm_brief", {
    name: `${tag}.txt`,
    file: Buffer.from(text).toString("base64"),
    fields: { advertiser: "Fernwood", budget: { min: amount, max: amount, currency: "USD" } },
    // Otherwise a second copy of the document would be recognised even if its key were forgotten.
    asNew: true,
  });
  const { rfpId, turnId } = await journal.write({ kind: "upload", tag }, upload, () => sha256(text));
  await comment(deal, rfpId);
  const outcome = { result: "closed_won", details: { amount, currency: "USD" } };
  const record = author("save_rfp", { action: "record_outcome", rfpId, turnId, outcome });
  await journal.write({ kind: "outcome", tag }, record, () => `${amount}`);
}
