import { formatAmount } from "@/lib/money/format";
import { exact } from "@/lib/money/money";
import type { FigureContext } from "../dates/context";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import { distinct, newest, readingsOf, type Passage } from "../figures/passages";
import { isUnendorsed, untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { adjustBudget } from "./adjust-budget";
import { amountsOf } from "./amounts-of";
import { budgetFinding } from "./budget-finding";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { CHANGES } from "./changes";
import { classifyAmounts } from "./classify-amounts";
import { heardPassages, isColleagues } from "./heard";
import { doubtAbout } from "./doubt-budget";
import { withLastWord } from "./last-word";
import { unlessPassedOver } from "./passed-over";
import { relateAmounts } from "./relate-amounts";
import { MONEY } from "./vocabulary";
import { weigh, WHICH, type Verdict } from "./weigh-amounts";

/** A denial that leaves the amount standing: "£60k does not include VAT". */
const QUALIFIES =
  /inclu|enough|a lot|n.t much|not much|huge|big|low|small|little|tight|buy|get you|cover|negotia|exceed|chang|mov|increas|flexib|enthalt|inkl|compr/;
const NO_MORE = /\bno (?:extra|more|additional) (?:money|budget)\b/;

export function describeBudget({ min, max, currency }: RecognisedBudget): string {
  const [low, high] = [min, max].map((amount) => (amount === null ? null : formatAmount(amount)));
  const unit = currency ? `${currency} ` : "";
  if (!low) return `Up to ${unit}${high}`;
  if (!high) return `From ${unit}${low}`;
  return low === high ? `${unit}${low}` : `${unit}${low}–${high}`;
}

/** Whether "if you could stretch to…" is answered with "the money is unchanged". */
function isTurnedDown({ text, statement }: Passage, passages: readonly Passage[]): boolean {
  const keeps = (reply: Passage): boolean =>
    reply.statement.message === statement.message - 1 &&
    (NO_MORE.test(reply.text) ||
      (MONEY.budget.opens(reply.text.replace(/^(?:the|our) /, "")) && SAYS.unchanged.in(reply.text)));
  // So is a rise that the writer reports and closes in one breath: "they asked for more, but the money is unchanged".
  const outcome = /\d.*\bbut\b.*\bso (?:the |our )?(\D*)$/.exec(text)?.[1];
  if (statement.message === 0 && outcome && MONEY.budget.opens(outcome) && SAYS.unchanged.in(outcome))
    return passages.some((each) => each.statement.message > 0);
  const floats =
    (CHANGES.conditional.opens(text) && /\byou\b/.test(text)) || /\bcould\b.*\bif\b.*\?$/.test(text);
  return floats && passages.some(keeps);
}

/** The amounts that are refused in so many words, as in "£75k isn't possible", each with the newest sentence that does so. */
function refusalsIn({ language }: Structure, passages: readonly Passage[]): Map<string, Passage> {
  const refusals = new Map<string, Passage>();
  for (const passage of passages)
    for (const { start, end, high } of amountsOf(passage, language)) {
      const following = passage.text.slice(end, end + 60);
      const isRefused =
        (CHANGES.refused.opens(following) && !QUALIFIES.test(following) && !/^ ?[,(]/.test(following)) ||
        [CHANGES.declined, CHANGES.struck].some((cue) =>
          cue.closes(passage.text.slice(Math.max(0, start - 40), start)),
        );
      const isNewest = passage.statement.message < (refusals.get(high)?.statement.message ?? Infinity);
      if (isRefused && isNewest) refusals.set(high, passage);
    }
  return refusals;
}

/** An amount that the buyer never took up does not replace the one that they gave. */
function unlessEndorsed(chosen: Candidate, all: Candidate[], structure: Structure): Verdict | undefined {
  const older = all.filter(({ passage }) => passage.statement.message > chosen.passage.statement.message);
  const differs = older.length > 0 && older.every(({ size }) => size !== chosen.size);
  const isHearsay = !chosen.corrects && isColleagues(structure, chosen.passage);
  return differs && (isHearsay || isUnendorsed(structure, chosen.passage))
    ? { doubt: WHICH, between: [...older, chosen] }
    : undefined;
}

/** The budget, net of tax and fees, as the newest message that speaks of it leaves it. */
export function readBudget(structure: Structure, context: FigureContext): Finding<RecognisedBudget> {
  const passages = heardPassages(structure);
  const untaken = untakenReplies(structure);
  const refusals = refusalsIn(structure, passages);
  const byPassage = classifyAmounts(structure, context);
  const classified = passages.flatMap((passage) => byPassage.get(passage) ?? []);
  const related = relateAmounts(
    classified
      .filter(({ strength, passage }) => strength >= 2 || !untaken.has(passage.statement.message))
      .filter(({ size, passage }) => {
        const refusal = refusals.get(size);
        return passage !== refusal && passage.statement.message <= (refusal?.statement.message ?? Infinity);
      })
      .filter(({ passage }) => !isTurnedDown(passage, passages)),
    passages,
    structure.language,
  );
  const candidates = withLastWord(related, classified, passages);
  const hinted = candidates.filter(({ strength, kind }) => strength > 0 || kind === "option");
  // A message that gives only a difference leaves the amount to an earlier one.
  const wholes = hinted.filter(({ kind }) => kind !== "difference");
  const cued =
    newest(hinted).every(({ kind }) => kind === "difference") && wholes.length > 0 ? wholes : hinted;
  // A reply keeps the subject of the first message, so a subject counts only where nothing else speaks.
  const inBody = cued.filter(({ passage }) => passage.statement.role !== "header");
  const message = newest(inBody.length > 0 ? inBody : cued);
  const age = message[0]?.passage.statement.message;
  const uncued = candidates.filter(
    ({ size, currencies, kind }) =>
      currencies.length > 0 &&
      exact(size).gte(kind === "recurring" ? SMALLEST_UNNAMED / 2 : SMALLEST_UNNAMED),
  );
  const unset = (): boolean => passages.some(({ label, text }) => MONEY.unset.in(`${label} ${text}`));
  const faint = message.every(({ strength, fits, kind }) => strength < 2 && !fits && kind === "sum");
  if ((message.length === 0 && uncued.every(({ explained }) => explained)) || (faint && unset())) return {};

  const weighed =
    message.length > 0
      ? weigh(
          message,
          uncued.filter(({ strength, passage }) => strength === 0 && passage.statement.message === age),
          passages,
        )
      : { doubt: OPEN_DOUBTS.uncuedAmount, between: uncued };
  const verdict =
    "chosen" in weighed
      ? (unlessEndorsed(weighed.chosen, hinted, structure) ??
        adjustBudget(weighed.chosen, candidates, passages) ??
        unlessPassedOver(
          doubtAbout(weighed.chosen, candidates, passages) ?? weighed,
          candidates,
          passages,
          structure.language,
        ))
      : weighed;
  if ("doubt" in verdict) {
    const readings = distinct(verdict.between, ({ min, max }) => `${min} ${max}`)
      .slice(0, 6)
      .map((each) => {
        const { value } = budgetFinding(each, each.span, structure, context);
        return { label: describeBudget(value), value, span: each.span };
      });
    return { question: { field: "budget", text: verdict.doubt, readings: readingsOf(structure, readings) } };
  }
  const { chosen, also = [] } = verdict;
  const others = distinct(also, ({ span }) => `${span.start}`).filter(
    ({ span }) => span.start < chosen.span.start || span.start >= chosen.span.end,
  );
  const finding = budgetFinding(chosen, chosen.span, structure, context);
  return { ...finding, also: others.slice(0, 6).map(({ span }) => span) };
}
