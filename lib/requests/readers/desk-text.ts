import { countOf } from "@/lib/brief/labels";
import { formatDate, formatDateTime, formatDay } from "@/lib/core/format-time";
import { isListed } from "../judge/sender-key";
import { PILE_LABELS, PILES } from "../piles";
import type { ShownRule, ShownRuling } from "../shapes";
import { findKnown } from "../store/grounds";
import { eachBatch, type RequestRow, type Where } from "../store/held";
import type { Moment, OpenDesk } from "../store/open-desk";
import { deskRowOf, summariseDesk } from "./desk-list";
import { everyReason } from "./desk-request";
import { heading, oneLine, senderOf, textFile } from "./plain-text";
import { listRules } from "./rules";

type Line = string | false | null;

/** A title, with its details indented under it. */
function entry(title: string, details: Line[]): string[] {
  return ["", oneLine(title), ...details.flatMap((line) => (line ? `  ${oneLine(line)}` : []))];
}

function requestEntry(row: RequestRow, open: OpenDesk, now: Date): string[] {
  const { type, eventDate, category, decidedBy, total, decision, ...shown } = deskRowOf(row, open, now);
  const { waitingDays, overdue, ask, toDo } = shown;
  return entry(`${senderOf(row)} (${row.id})`, [
    `Type: ${type}${eventDate ? `, on ${formatDay(eventDate)}` : ""}`,
    `Received: ${formatDate(shown.receivedAt, open.desk.timeZone)}`,
    waitingDays !== null && `Waiting: ${countOf(waitingDays, "day")}${overdue ? ", which is too long" : ""}`,
    ask && `Asks: “${ask}”`,
    `Category: ${category}. Decided by: ${decidedBy.label}`,
    total !== null && `Total: ${total}${decision ? `, a ${decision}` : ""}`,
    ...everyReason(row.verdict).map((reason) => `- ${reason}`),
    row.verdict.dissent && `Note on the rule: ${row.verdict.dissent}`,
    toDo ? `To do: ${toDo}` : `Reply: ${row.handled ? "handled" : row.replyState.replace("_", " ")}`,
  ]);
}

function rulingLine(
  { request, category, handedTo, note, ruledAt, ruledBy }: ShownRuling,
  timeZone: string,
): string {
  const what = `${category}${handedTo ? ` to ${handedTo.name}` : ""}`;
  const on = `${senderOf(request)} (${request.id}), ${formatDate(ruledAt, timeZone)}`;
  return `${ruledBy} ruled ${what} on ${on}${note ? `: ${note}` : ""}`;
}

function ruleEntry(rule: ShownRule, timeZone: string): string[] {
  return entry(`${rule.covers}: ${rule.ruling.category}`, [
    rulingLine(rule.ruling, timeZone),
    `Age: ${countOf(rule.ageDays, "day")}`,
    rule.retiredAt && `Retired: ${formatDate(rule.retiredAt, timeZone)}`,
    rule.policy && "It has become policy.",
    rule.reviewDue && "It is due for review.",
    rule.declines && "It declines people.",
    `Decided: ${countOf(rule.decidedCount, "request")}`,
    ...rule.decided.map((request) => `- ${senderOf(request)} (${request.id})`),
  ]);
}

/** Only what each sender said of themselves, and what the desk has done. Nobody is looked up. */
async function senderLines({ scope }: Moment, { desk }: OpenDesk, rows: RequestRow[]): Promise<string[]> {
  const known = await findKnown(
    scope,
    rows.map(({ senderKey }) => senderKey),
  );
  const senders = new Map<string, { first: RequestRow; categories: string[] }>();
  for (const row of rows) {
    const key = row.senderKey || row.id;
    const sender = senders.get(key) ?? { first: row, categories: [] };
    sender.categories.push(row.category);
    senders.set(key, sender);
  }
  return [...senders.values()].map(({ first, categories }) => {
    const standing =
      known.has(first.senderKey) || isListed(first, desk.knownSenders) ? "known" : "a stranger";
    return `- ${oneLine(senderOf(first))}: ${standing}, ${countOf(categories.length, "request")} (${[...new Set(categories)].join(", ")})`;
  });
}

/** The owner's file: every reason, and no draft. */
export async function deskText(moment: Moment, open: OpenDesk, where: Where): Promise<string> {
  const { scope, now } = moment;
  const { signature, timeZone } = open.desk;
  const rows: RequestRow[] = [];
  for await (const batch of eachBatch(scope, where)) rows.push(...batch);
  rows.sort((a, b) => a.waitingSince.getTime() - b.waitingSince.getTime());
  const { toDo } = await summariseDesk(moment, open);
  const { rules, singleRulings } = await listRules(moment, open);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [...heading(title), ...lines] : [];
  const pile = (name: string): string[] =>
    rows.filter((row) => row.pile === name).flatMap((row) => requestEntry(row, open, now));
  return textFile([
    `The requests desk of ${oneLine(open.people.get(open.desk.ownerId) ?? signature)}, for them alone`,
    `As of ${formatDateTime(now.toISOString(), timeZone)} (${timeZone})`,
    ...section(
      "Still to do",
      toDo.map((line) => `- ${line}`),
    ),
    ...PILES.flatMap((name) => section(PILE_LABELS[name], pile(name))),
    ...section("Who wrote in", await senderLines(moment, open, rows)),
    ...section(
      "Standing rules",
      rules.flatMap((rule) => ruleEntry(rule, timeZone)),
    ),
    ...section(
      "Rulings on one request only",
      singleRulings.map((ruling) => `- ${oneLine(rulingLine(ruling, timeZone))}`),
    ),
  ]);
}
