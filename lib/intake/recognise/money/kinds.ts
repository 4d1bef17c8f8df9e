import { exact } from "@/lib/money/money";
import { DATES } from "../dates/vocabulary";
import type { Passage, Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { BASIS } from "./basis";
import { CHANGES } from "./changes";
import { picksOne } from "./counted-list";
import { isOtherMoney } from "./fit";
import { LIST_JOINT, type Amount } from "./scan-amounts";
import { MONEY } from "./vocabulary";

/** `share` is a part of another amount, and `difference` is added to or taken from one. */
export type Kind = "sum" | "option" | "share" | "recurring" | "difference";

const ONE_AT =
  /\b(?:an?|one|another|once|again|(?:the|your) plan|it|eine?[nms]?|einmal|une?|un[oa]|otr[oa]|een) (?:[a-z-]+ ){0,3}(?:at|for|zu|mit|a|de|van|voor) $/;
const ASKS_FOR = /\b(?:(?:show|send|give) (?:us|me)|prepare|build|draw up|cost it|price it)\b/;

/** As in "£26k, and we could go as high as £34k". */
function areEnds(
  text: string,
  [low, high, third]: readonly Amount[],
  arounds: readonly Surroundings[],
): boolean {
  if (!low || !high || third || !CHANGES.stretch.in(text)) return false;
  const ratio = exact(high.high).div(low.high);
  return ratio.gt(1) && ratio.lte(2) && !SAYS.negation.in(text) && !arounds.some(isOtherMoney);
}

/** Whether the sentence asks for one plan at each amount: "a lean plan at £20k and a full one at £50k". */
export function areTiers(
  { label, text, previous, next }: Passage,
  amounts: readonly Amount[],
  arounds: readonly Surroundings[],
): boolean {
  const said = `${label} ${text}`;
  const rise = amounts.slice(1).every(({ high }, at) => exact(high).gt(amounts[at]?.high ?? 0));
  const isChoice =
    amounts.length > 1 &&
    rise &&
    [previous, text, next].some(picksOne) &&
    !MONEY.total.in(text) &&
    !arounds.some(({ after }) => MONEY.medium.in(after));
  if (isChoice || areEnds(text, amounts, arounds)) return true;
  return (
    arounds.length > 1 &&
    arounds.every(({ near }) => ONE_AT.test(near) && !MONEY.medium.in(near)) &&
    (DATES.response.in(said) || ASKS_FOR.test(said))
  );
}

export function kindOf(passage: Passage, around: Surroundings, first: boolean): Kind {
  const { label, column, section, statement } = passage;
  const { near, before, following, after, sentence } = around;
  const rest = BASIS.aside
    .strip(following)
    .replace(/^ ?(?:net(?:to|os?)?|ht|gross)\b/, "")
    // In "£20k, £40k or £60k, each before VAT", nothing recurs.
    .replace(LIST_JOINT.test(before) ? /^, each(?= {2}| [a-z])(?! (?:month|week|quarter|market))/ : /^$/, "")
    .trimStart();
  const heads = first ? `${label} ${column}`.replaceAll("_", " ") : "";
  const total = MONEY.total.in(near) || MONEY.total.opens(after.replace(/^ (?:in|en|au) /, " "));
  if (
    MONEY.recurring.opens(rest) ||
    (!total && MONEY.each.opens(near.replace(/^,? ?and /, ""))) ||
    (!total &&
      MONEY.recurring.in(
        after
          .slice(0, 30)
          .replace(/^ (?:across|for(?! each)|on|over|fur|pour|para|voor) .*/, "")
          .replace(/each|(?<=[a-z] )(?:month|week|dai|quarter)ly(?= [a-z])/g, ""),
      )) ||
    /^(?:(?:an?|per) [a-z]+ )?[x×] ?\d/.test(rest) ||
    /\d(?: [a-z]+ | )?[x×] ?$/.test(near) ||
    (!total && MONEY.recurring.in(`${heads} ${near.slice(-40)}`.replace(/each/g, "")))
  )
    return "recurring";
  if (CHANGES.difference.closes(MONEY.filler.strip(near).trimEnd()) || CHANGES.differenceAfter.opens(after))
    return "difference";
  if (CHANGES.fraction.closes(near) && !near.endsWith(": ")) return "difference";
  if (total || MONEY.total.in(label)) return "sum";
  if (!first && MONEY.share.in(before) && !MONEY.option.in(before)) return "share";
  const inList =
    LIST_JOINT.test(following) ||
    (LIST_JOINT.test(before) && /(?:(?<![qh])\d[km]?|€) ?$/.test(sentence.slice(0, -before.length)));
  if (inList && !/split|respectively/.test(`${sentence} ${passage.text.slice(-40)}`)) return "option";
  if (
    MONEY.level.in(`${label} ${column}`) ||
    MONEY.level.closes(near.replace(/ at $/, "")) ||
    MONEY.level.opens(following.replace(/^ (?=[a-z])/, "_"))
  )
    return "option";
  if (MONEY.choice.in(passage.headings) || /^[a-d]\) $/.test(sentence)) return "option";
  // An aside is no option merely because its sentence offers some.
  if (/\([a-z][^)]*$/.test(sentence) && !MONEY.option.in(near)) return "sum";
  const listed = statement.origin !== "prose" || passage.text.length < 120;
  if (MONEY.option.in(`${label} ${column} ${sentence} ${after}`) || (listed && MONEY.option.in(section)))
    return "option";
  return "sum";
}
