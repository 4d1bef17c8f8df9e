import type { Scope } from "@/lib/db/scope";
import { fieldsOf } from "@/lib/media-buys/booking";
import type { StoredBuy } from "@/lib/media-buys/settle-buy";
import type { BuyView } from "./shapes";

const EVENTS_MAX = 200;

const CLEARED = {
  storefront_auto_approve: "automatically, by the storefront’s setting",
  buyer_auto_approve: "automatically, for a trusted buyer",
  sandbox: "automatically, in the sandbox",
};
const CHANGES = {
  waiting: "Asked for a change",
  applied: "Changed the buy",
  rejected: "Asked for a change",
  withdrawn: "Asked for a change, since withdrawn",
};

interface Event {
  at: Date;
  by: string | null;
  what: string;
  note?: string | null;
}

/** What happened to a buy, from its own records. */
export async function readBuyHistory(
  scope: Scope,
  buy: StoredBuy,
): Promise<Pick<BuyView, "history" | "waitingApprovalId" | "linkedTo">> {
  const recent = { where: { mediaBuyId: buy.id }, orderBy: { id: "desc" }, take: EVENTS_MAX } as const;
  const changes = await scope.db.mediaBuyChange.findMany(recent);
  const links = await scope.db.mediaBuyLink.findMany({ ...recent, orderBy: { sequence: "desc" } });
  const approvals = await scope.db.approval.findMany({
    where: { subjectId: { in: [buy, ...changes].map(({ id }) => id) } },
    include: { decision: true },
  });
  const loads = await scope.db.deliveryRecord.groupBy({
    ...recent,
    by: ["recordedAt", "personName", "source"],
    orderBy: { recordedAt: "desc" },
  });

  const events: Event[] = [
    { at: buy.createdAt, by: buy.buyer, what: "Placed the buy" },
    ...changes
      .toReversed()
      .filter(({ request }) => !fieldsOf(request).canceled)
      .map(({ askedAt, state, words }) => ({
        at: askedAt,
        by: buy.buyer,
        what: CHANGES[state],
        note: words.join(" "),
      })),
    ...approvals.flatMap(({ kind, state, decision }): Event[] => {
      if (!decision || state === "withdrawn") return [];
      const { decidedAt: at, decidedBy: by, notes: note, clearedBy } = decision;
      const what = `${state === "approved" ? "Approved" : "Rejected"} the ${kind === "media_buy" ? "buy" : "change"}`;
      return [clearedBy ? { at, by: null, what: `${what} ${CLEARED[clearedBy]}` } : { at, by, what, note }];
    }),
    ...links.toReversed().map(({ recordedAt, personName, rfpId, reason, sequence }) => ({
      at: recordedAt,
      by: personName,
      what:
        rfpId === null
          ? "Removed its link"
          : sequence === 1
            ? "Linked it to an exchange"
            : "Linked it to another exchange",
      note: reason,
    })),
    ...loads.map(({ recordedAt, personName, source }) => ({
      at: recordedAt,
      by: personName,
      what: source ? "Loaded a report" : "Recorded delivery",
      note: source,
    })),
    ...(buy.state === "canceled" && buy.closedAt
      ? [
          {
            at: buy.closedAt,
            by: buy.canceledBy ?? buy.buyer,
            what: "Cancelled the buy",
            note: buy.closedReason,
          },
        ]
      : []),
  ];
  return {
    history: events
      .sort((a, b) => a.at.getTime() - b.at.getTime())
      .map(({ at, note, ...event }) => ({ ...event, at: at.toISOString(), note: note || null })),
    waitingApprovalId: approvals.find(({ state }) => state === "waiting")?.id ?? null,
    linkedTo: links[0]?.rfpId ?? null,
  };
}
