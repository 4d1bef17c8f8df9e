import type { Statement, Structure } from "../structure/statement";
import { textOf } from "../structure/statement";
import { ASSENT, DISSENT } from "../vocabulary/stances";
import { fold, opening } from "../wording";

const AGREES = opening(ASSENT);
const DISAGREES = opening(DISSENT);
const FORWARDED = /^(?:fwd?|wg|tr|rv):/i;
const firstName = (header: string): string => /[a-z]{2,}/.exec(fold(header))?.[0] ?? "";

/**
 * Tells what the seller only suggested in a thread, and the buyer did not take up. The buyer is whoever writes
 * most, and the seller is whoever the buyer writes to, or in a chat anybody else who asks a question.
 */
export function readSuggestions(structure: Structure): (statement: Statement) => boolean {
  const senders = structure.messages.map(({ from }) => firstName(from));
  const lengths = new Map<string, number>();
  const openings = new Map<number, string>();
  for (const { message, role, value } of structure.statements) {
    if (role !== "body") continue;
    const sender = senders[message] ?? "";
    lengths.set(sender, (lengths.get(sender) ?? 0) + value.end - value.start);
    if (!openings.has(message)) openings.set(message, fold(textOf(structure, value)));
  }
  const [buyer] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? [];
  const addressed = new Set(
    structure.messages.flatMap(({ to }, at) => (senders[at] === buyer ? firstName(to) : [])),
  );
  return ({ message, value }) => {
    const sender = senders[message];
    const reply = openings.get(message - 1) ?? "";
    if (!buyer || !sender || sender === buyer || AGREES.test(reply)) return false;
    // What the buyer forwards to the seller is the client's word.
    const isPassedOn = FORWARDED.test(structure.messages[message - 1]?.subject ?? "");
    return structure.messages[message]?.speaker
      ? textOf(structure, value).endsWith("?") || DISAGREES.test(reply)
      : (addressed.has(sender) || (senders[message + 1] === buyer && !isPassedOn)) &&
          senders[message - 1] === buyer;
  };
}
