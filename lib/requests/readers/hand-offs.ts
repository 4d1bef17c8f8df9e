import { countOf } from "@/lib/brief/labels";
import { formatDate } from "@/lib/core/format-time";
import type { HandOff, HandOffList, ShownMessage } from "../shapes";
import { findRows, hold, inBatches, type Held, type MessageRow, type Where } from "../store/held";
import type { OpenDesk, Visit } from "../store/open-desk";
import { oneLine, quoted, senderOf, textFile } from "./plain-text";
import type { Paging } from "./register";
import { waitOf } from "./waiting";

export function showMessage({ message, arrivedAt }: MessageRow): ShownMessage {
  const { source, replyTo, subject, text, attachments } = message;
  return { receivedAt: arrivedAt.toISOString(), source, replyTo, subject, text, attachments };
}

/** Written apart from the verdict's reasons, which may quote the owner's notes or calendar. */
function whyOf({ row }: Held): string {
  const { kind, label } = row.verdict.decidedBy;
  if (row.category === "escalate") return "It is a press enquiry, and you are the desk’s press contact.";
  if (kind === "route") return `It matches the route “${label}”, which leads to you.`;
  return kind === "standing_rule"
    ? "A standing rule of the desk’s owner passes such requests to you."
    : "The desk’s owner read it and passed it to you.";
}

export function handOffOf(held: Held, { desk }: OpenDesk, now: Date): HandOff {
  const { id, name, organization, type, category, receivedAt, handled } = held.row;
  return {
    id,
    name,
    organization,
    ...waitOf(held.row, desk, now),
    type,
    press: category === "escalate",
    why: whyOf(held),
    receivedAt: receivedAt.toISOString(),
    messages: held.messages.map(showMessage),
    handled,
  };
}

const handedTo = (personId: string, handled: boolean): Where =>
  handled ? { personId, handled } : { personId, pile: "handed_off" };

/** Without paging, all of them. */
export async function listHandOffs(
  { scope, actor, now }: Visit,
  open: OpenDesk,
  { handled, limit, offset }: { handled: boolean } & Partial<Paging>,
): Promise<HandOffList> {
  const where = handedTo(actor.personId, handled);
  const rows = await findRows(scope, {
    where,
    // `escalate` sorts before `route`.
    orderBy: handled
      ? [{ answeredAt: "desc" }, { id: "desc" }]
      : [{ category: "asc" }, { waitingSince: "asc" }, { id: "asc" }],
    ...(limit && { take: limit, skip: offset ?? 0 }),
  });
  const handOffs: HandOff[] = [];
  for (const batch of inBatches(rows)) {
    handOffs.push(...(await hold(scope, batch)).map((held) => handOffOf(held, open, now)));
  }
  return {
    handOffs,
    total: await scope.db.inboundRequest.count({ where }),
    open: await scope.db.inboundRequest.count({ where: handedTo(actor.personId, false) }),
  };
}

export function handOffsText(person: string, handOffs: HandOff[], timeZone: string): string {
  return textFile([
    `${countOf(handOffs.length, "request")} for ${oneLine(person)}`,
    ...handOffs.flatMap((handOff) => [
      "",
      oneLine(`${handOff.press ? "Press: " : ""}${senderOf(handOff)} (${handOff.id})`),
      `Why you: ${oneLine(handOff.why)}`,
      handOff.waitingDays !== null && `Waiting: ${countOf(handOff.waitingDays, "day")}`,
      ...handOff.messages.flatMap(({ receivedAt, replyTo, subject, text, attachments }) => [
        oneLine(`Received ${formatDate(receivedAt, timeZone)}${subject ? `: ${subject}` : ""}`),
        replyTo && oneLine(`Reply to: ${replyTo}`),
        ...quoted(text),
        attachments.length > 0 && oneLine(`Attached: ${attachments.join(", ")}`),
      ]),
    ]),
  ]);
}
