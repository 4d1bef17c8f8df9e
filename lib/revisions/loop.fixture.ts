import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { liveExchange, pricesIn, reasonOf } from "./revisions.fixture";

// A model of one exchange, written from the manual alone, and the steps that people and a buyer take on it.
// Each draft gives the banner a price that nothing else has, so a price tells which draft it came from.

const LIMIT = 10;

export async function openLoop(shop) {
  const account = { account_id: shop.buyers[0].accounts[0].id };
  const deal = await liveExchange(shop, { account });
  const offerIn = (reply) => ({ id: reply.proposals[0].proposal_id, price: pricesIn(reply).banner });
  const model = { price: 10, offers: [offerIn(deal.reply)], open: null, composed: 0, sent: 0, buys: [] };
  const buy = (task, args) => shop.task(task, { idempotency_key: randomUUID(), account, ...args });
  const nextPrice = () => Number((9.9 - model.composed / 10).toFixed(1));
  const pricedAt = (price) => ({ lines: [{ productId: "banner", price: String(price) }] });

  /** Runs a step, and expects it to be refused exactly when the model says so. */
  async function attempt(obstacle, call, then) {
    const result = await call();
    if (typeof obstacle === "string") expect(reasonOf(result)).toBe(obstacle);
    else expect(result.error !== null, result.error?.message).toBe(Boolean(obstacle));
    if (!obstacle) then(result.data);
    return obstacle ? `refused${typeof obstacle === "string" ? ` ${obstacle}` : ""}` : "done";
  }

  const mine = (person, state) => model.open?.author === person && model.open.state === state;
  const compose = (author, price) => {
    model.composed += 1;
    model.open = { author, price, state: "draft", superseded: false };
  };
  const waitingApproval = async (subjectId) =>
    (await shop.use("list_approvals", { limit: 100 })).items.find((item) => item.subjectId === subjectId)?.id;

  const steps = {
    draft({ person }) {
      const price = nextPrice();
      const spent = model.composed >= LIMIT;
      const obstacle = model.open ? spent || "open_revision_exists" : spent && "adjustment_limit_reached";
      const call = () => deal.draft(pricedAt(price), person);
      return attempt(obstacle, call, () => compose(person, price));
    },
    amend({ person }) {
      const price = nextPrice();
      const call = () => deal.amend(pricedAt(price), person);
      return attempt(!mine(person, "draft") || model.composed >= LIMIT, call, () => compose(person, price));
    },
    submit: ({ person }) =>
      attempt(
        !mine(person, "draft") || model.open.superseded,
        () => deal.submit(person),
        () => (model.open.state = "awaiting_approval"),
      ),
    withdraw: ({ person }) =>
      attempt(
        model.open?.state !== "awaiting_approval" || (model.open.author !== person && person !== "admin"),
        () => deal.withdraw(person),
        () => (model.open.state = "draft"),
      ),
    discard: ({ person }) =>
      attempt(
        model.open?.state !== "draft" || (model.open.author !== person && person !== "admin"),
        () => deal.discard(person),
        () => (model.open = null),
      ),
    async decide({ person, approve, variant }) {
      const { open } = model;
      const decision = approve ? "approve" : "reject";
      const waiting = open?.state === "awaiting_approval";
      const stale = waiting && variant === 0;
      const byQueue = waiting && variant % 2 === 1;
      const approvalId = byQueue && (await waitingApproval(deal.revision.id));
      const earlier = stale && { expectedSubmissionGeneration: deal.revision.submissionGeneration - 1 };
      const call = () =>
        byQueue
          ? shop.call(person, "decide_approval", { approvalId, decision, notes: "Seen." })
          : deal.decide(decision, person, { notes: "Seen.", ...earlier });
      const obstacle =
        !waiting ||
        person === "viewer" ||
        (stale && "stale_submission") ||
        (approve && open.author === person && (open.superseded || "self_approval")) ||
        (approve && open.superseded && "stale_submission");
      const outcome = await attempt(obstacle, call, () => {
        if (approve) Object.assign(model, { price: open.price, sent: model.sent + 1, open: null });
        else open.state = "draft";
      });
      return outcome === "done" ? decision : outcome;
    },
    async refine({ variant }) {
      const reply = await deal.refine(
        { proposal_id: model.offers.at(-1 - (variant % model.offers.length)).id },
        { account },
      );
      expect(pricesIn(reply).banner).toBe(model.price);
      const isNews = model.offers.at(-1).price !== model.price;
      model.offers.push(offerIn(reply));
      if (model.open) model.open.superseded = true;
      return isNews ? "delivered" : "done";
    },
    async book({ variant }) {
      const offer = model.offers.at(-1 - (variant % model.offers.length));
      const amount = 20_000 + model.buys.length * 1_000;
      const request = {
        idempotency_key: randomUUID(),
        brand: { domain: "x-brand.example" },
        proposal_id: offer.id,
        total_budget: { amount, currency: "USD" },
        start_time: new Date(Date.now() + DAY_MS).toISOString(),
        end_time: new Date(Date.now() + 30 * DAY_MS).toISOString(),
      };
      const replies = [await buy("create_media_buy", request), await buy("create_media_buy", request)];
      expect(replies[0].status, JSON.stringify(replies[0].errors)).toBe("submitted");
      expect(replies[1]).toMatchObject({ task_id: replies[0].task_id, replayed: true });
      const { id } = await shop.scope.db.mediaBuy.findFirstOrThrow({ where: { taskId: replies[0].task_id } });
      model.buys.push({
        id,
        amount,
        price: offer.price,
        state: "waiting",
        approvalId: await waitingApproval(id),
      });
      return "done";
    },
    async decideBuy({ person, approve, variant }) {
      const booked =
        model.buys.find(({ state }) => state === "waiting") ?? model.buys[variant % model.buys.length];
      const verdict = { approvalId: booked.approvalId, decision: approve ? "approve" : "reject" };
      const outcome = await attempt(
        person === "viewer" || (booked.state !== "waiting" && "already_decided"),
        () => shop.call(person, "decide_approval", verdict),
        () => (booked.state = approve ? "accepted" : "rejected"),
      );
      return outcome === "done" ? booked.state : outcome;
    },
    async cancel() {
      const booked = model.buys.find(({ state }) => state === "accepted");
      const reply = await buy("update_media_buy", { media_buy_id: booked.id, canceled: true });
      expect(reply.status, JSON.stringify(reply.errors)).toBe("completed");
      booked.state = "canceled";
      return "done";
    },
  };

  /** The steps that can be put into words now, with the likeliest next one repeated. */
  function possible() {
    const next = { draft: "submit", awaiting_approval: "decide" }[model.open?.state] ?? "draft";
    const forward = model.open?.superseded && next === "submit" ? "amend" : next;
    return [
      ...Array(7).fill(forward),
      ...["draft", "refine", "refine", "book"],
      ...(deal.revision ? ["amend", "submit", "decide", "withdraw", "discard"] : []),
      ...(model.buys.length > 0 ? ["decideBuy", "decideBuy"] : []),
      ...(model.buys.some(({ state }) => state === "accepted") ? ["cancel"] : []),
    ];
  }

  async function expectAgreement() {
    const exchange = await deal.read();
    const inState = (...states) => model.buys.filter(({ state }) => states.includes(state));
    const won = inState("accepted").reduce((sum, { amount }) => sum + amount, 0);
    expect(exchange.openRevision?.state ?? null).toBe(model.open?.state ?? null);
    expect(exchange.adjustmentsLeft).toBe(LIMIT - model.composed);
    expect(exchange.turns.filter(({ origin }) => origin === "seller_adjusted")).toHaveLength(model.sent);
    expect(exchange.turns).toHaveLength(model.offers.length + model.sent);
    expect(exchange.wonValue.map(({ amount }) => Number(amount))).toEqual(won ? [won] : []);
    if (won || inState("waiting").length === 0)
      expect(exchange.result).toBe(won ? "closed_won" : model.buys.length > 0 ? "closed_lost" : "pending");

    const where = { rfpId: deal.rfpId, productId: "banner" };
    const lines = await shop.scope.db.mediaBuyPackage.findMany({ where, orderBy: { mediaBuyId: "asc" } });
    expect(lines.map((line) => [line.mediaBuyId, Number(line.price)])).toEqual(
      model.buys.map(({ id, price }) => [id, price]),
    );
  }

  return async ({ pick, asAuthor, ...choices }) => {
    const names = possible();
    const name = names[pick % names.length];
    const person = (asAuthor && name !== "decide" && model.open?.author) || choices.person;
    const outcome = await steps[name]({
      ...choices,
      person: person === "viewer" && name === "draft" ? "seller" : person,
    });
    await expectAgreement();
    return `${name} ${outcome}`;
  };
}
