import { isListed } from "../judge/sender-key";
import type { DeskRequest, SavedRequest } from "../shapes";
import { currentDesk } from "../store/current-desk";
import { draftOf, findFirstDecline } from "../store/draft-of";
import { findKnown } from "../store/grounds";
import { requireHeld } from "../store/held";
import { mergeMessages } from "../store/merge-messages";
import { isOwner, openDesk, type Moment, type OpenDesk, type Visit } from "../store/open-desk";
import type { Verdict } from "../verdict";
import { CRITERIA } from "../vocabulary";
import { deskRowOf } from "./desk-list";
import { showMessage } from "./hand-offs";
import { registerRowOf } from "./register";
import { showRulings } from "./rules";

/** Why it has its category, and then why it has each score. */
export function everyReason({ reasons, scoring }: Verdict): string[] {
  const scored = scoring
    ? CRITERIA.map((one) => `${one} ${scoring.scores[one]}: ${scoring.reasons[one]}`)
    : [];
  const own = (scoring?.own ?? []).map(({ label, score, reason }) => `${label} ${score}: ${reason}`);
  return [...reasons, ...scored, ...own];
}

export async function showRequest(moment: Moment, open: OpenDesk, id: string): Promise<DeskRequest> {
  const { scope, now } = moment;
  const held = await requireHeld(scope, { id });
  const { row, messages } = held;
  const { offer, where, when, audience, reach, cost, effortHours, deadline, unclear } =
    mergeMessages(messages).facts;
  const quote = (fact: string, stated: { quote: string } | null): string | null =>
    (stated ?? unclear.find((doubt) => doubt.fact === fact))?.quote ?? null;
  const rulings = row.rulingId ? await scope.db.requestRuling.findMany({ where: { id: row.rulingId } }) : [];
  return {
    ...deskRowOf(row, open, now),
    messages: messages.map(showMessage),
    said: {
      offer,
      where,
      when: quote("when", when),
      audience,
      reach: quote("reach", reach),
      cost: quote("cost", cost),
      effort: quote("effort", effortHours),
      deadline: quote("deadline", deadline),
    },
    scoreReasons: row.verdict.scoring?.reasons ?? null,
    ownScoreReasons: (row.verdict.scoring?.own ?? []).map(({ reason }) => reason),
    dissent: row.verdict.dissent,
    known: isListed(row, open.desk.knownSenders) || (await findKnown(scope, [row.senderKey])).size > 0,
    declinedBefore: await findFirstDecline(scope, row),
    ruling: (await showRulings(scope, rulings))[0] ?? null,
    draft: await draftOf(moment, open.desk, held),
    answered: row.answeredAt && { at: row.answeredAt.toISOString(), by: row.answeredBy ?? "" },
    rfpId: row.rfpId,
    deskVersion: row.deskVersion,
    timeZone: open.desk.timeZone,
  };
}

const OWNERS_PART_LEFT_OUT = { reasons: [], draft: null, rulingId: null } satisfies Partial<SavedRequest>;

/** Anyone but the owner learns only what the register says, and what in the request stops it. */
export async function showSaved(visit: Visit, id: string): Promise<SavedRequest> {
  const open = await currentDesk(visit);
  const held = await requireHeld(visit.scope, { id });
  const { verdict, rulingId } = held.row;
  const common = { ...registerRowOf(held.row), stops: verdict.stops };
  if (!isOwner(visit, open)) return { ...common, ...OWNERS_PART_LEFT_OUT };
  const draft = await draftOf(visit, open.desk, held);
  return { ...common, reasons: everyReason(verdict), draft: draft?.body ?? null, rulingId };
}

/** An earlier answer, for a caller who may have given up the desk since. */
export async function showSavedAgain(visit: Visit, saved: SavedRequest): Promise<SavedRequest> {
  return isOwner(visit, await openDesk(visit.scope)) ? saved : { ...saved, ...OWNERS_PART_LEFT_OUT };
}
