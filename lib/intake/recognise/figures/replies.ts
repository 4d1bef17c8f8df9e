import { FORWARD } from "../structure/mail-marks";
import type { Structure } from "../structure/statement";
import { plain } from "./cues";
import { passagesOf, type Passage } from "./passages";
import { SAYS } from "./vocabulary";

export const nameOf = (from: string): string => /[a-z]{2,}/.exec(plain(from))?.[0] ?? "";

/** The messages of a thread in which someone else answered the person who began it, who then wrote again. */
export function sellersReplies({ messages }: Structure): number[] {
  const names = messages.map(({ from }) => nameOf(from));
  const author = names.findLast(Boolean);
  return names.flatMap((name, at) =>
    author &&
    name !== "" &&
    name !== author &&
    names[at - 1] === author &&
    !FORWARD.test(messages[at - 1]?.subject ?? "")
      ? at
      : [],
  );
}

/** Those of them that were not agreed to. What is floated there is the seller's offer, and no part of the brief. */
export function untakenReplies(structure: Structure): Set<number> {
  const agreeing = new Set(
    passagesOf(structure).flatMap(({ statement, text }) => (SAYS.assent.in(text) ? statement.message : [])),
  );
  return new Set(sellersReplies(structure).filter((at) => !agreeing.has(at - 1)));
}

/** Whether a later message's figure is the seller's and was not agreed to, or is given only in passing. */
export function isUnendorsed(structure: Structure, { statement, text, next }: Passage): boolean {
  const isLater = statement.message < structure.messages.length - 1;
  return untakenReplies(structure).has(statement.message) || (isLater && SAYS.aside.in(`${text} ${next}`));
}
