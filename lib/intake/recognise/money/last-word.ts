import { exact } from "@/lib/money/money";
import { distinct, newest, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { countWords } from "../wording";
import { CHANGES } from "./changes";
import type { Candidate } from "./candidate";

/** More amounts than a reply weighs against one another. */
const AMOUNTS_MAX = 6;

const isAlike = (a: string, b: string): boolean => exact(a).div(b).gt(0.5) && exact(a).div(b).lte(2);

/**
 * The amount that a reply settles on, where the figures themselves show it: it is the sum or the difference of an
 * earlier amount and another of the reply's, or it is new and follows the earlier ones, or it alone answers a "no".
 */
function settledOn(
  reply: readonly Candidate[],
  earlier: readonly Candidate[],
  passages: readonly Passage[],
): Candidate | undefined {
  const last = reply.at(-1);
  if (
    !last ||
    last.asked ||
    last.explained ||
    last.basis ||
    last.bracketed ||
    /recurring|difference/.test(last.kind)
  )
    return undefined;
  const isEarlier = (size: string | null): boolean =>
    earlier.some((each) => each.size === size && each.min === each.max);
  const rest = reply.slice(0, -1);
  if (last.min && last.max && last.min !== last.max) {
    const rises = isEarlier(last.min) && CHANGES.rises.in(last.wording) && SAYS.from.in(last.wording);
    return rises && rest.length === 0 ? { ...last, min: last.max } : undefined;
  }
  if (isEarlier(last.size)) return undefined;
  if (
    rest.some(({ size }) =>
      [exact(last.size).plus(size), exact(last.size).minus(size)].some((old) => isEarlier(old.toFixed())),
    )
  )
    return last;
  const { text, statement } = last.passage;
  if (/\b(?:if|or)\b/.test(text) || text.endsWith("?") || CHANGES.besides.in(last.wording)) return undefined;
  if (rest.length > 0)
    return rest.every(({ size }) => isEarlier(size) && isAlike(last.size, size)) && !last.medium
      ? last
      : undefined;
  const opening = passages.find(
    (each) => each.statement.message === statement.message && each.statement.role === "body",
  );
  const denies = countWords(text) <= 3 && /^(?:[a-z]+,? )?no(?:pe)?[,.!]/.test(opening?.text ?? "");
  const corrects =
    (countWords(text) <= 6 && SAYS.change.in(text)) ||
    (CHANGES.instead.in(text) && earlier.some(({ size }) => isAlike(last.size, size)));
  return denies || corrects ? last : undefined;
}

/** Where the newest message settles on an amount, that one corrects the earlier, and its other amounts are only the working. */
export function withLastWord(
  candidates: Candidate[],
  all: readonly Candidate[],
  passages: readonly Passage[],
): Candidate[] {
  const inBody = candidates.filter(({ passage }) => passage.statement.role === "body");
  const reply = newest(inBody);
  if (reply.length > AMOUNTS_MAX) return candidates;
  const earlier = inBody.filter((each) => !reply.includes(each));
  const named = all.filter(
    ({ passage }) => passage.statement.message > (reply[0]?.passage.statement.message ?? Infinity),
  );
  const settled =
    named.length > 0 &&
    settledOn(
      distinct(reply, ({ min, max }) => `${min} ${max}`),
      named,
      passages,
    );
  if (!settled) return candidates;
  return [
    { ...settled, kind: "sum", strength: 2, corrects: true, stray: false, sharesClause: false },
    ...earlier,
  ];
}
