import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { passHref } from "@/components/pass/addresses";
import { useViewer } from "@/components/shell/viewer-context";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { countOf } from "@/lib/brief/labels";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import { formatBudget, formatMoney } from "@/lib/money/format";
import type { Effect, Replay } from "@/lib/simulator/shapes";
import { DISPOSITION_WORDS, percentWords, priceWords } from "./words";

const MEASURES = [
  {
    key: "repriced",
    name: "Price effect",
    meaning: "How much more or less the same quantity of the products that stay would cost.",
  },
  {
    key: "moved",
    name: "Budget moved",
    meaning: "What leaves products that are dropped or get a smaller share.",
  },
  { key: "lost", name: "No longer answered", meaning: "The budgets of briefs that would lose their offer." },
  { key: "gained", name: "Newly answered", meaning: "The budgets of briefs that would gain an offer." },
] as const;
type Measure = (typeof MEASURES)[number];

const moves = (effect: Effect, { key }: Measure): boolean => /[1-9]/.test(effect[key]);

function amountWords(effect: Effect, { key }: Measure): string {
  const amount = effect[key].replace("-", "");
  const sign = key !== "repriced" ? "" : amount === effect[key] ? "+" : "−";
  return sign + formatMoney({ amount, currency: effect.currency });
}

export function ReplayResult({ replay }: { replay: Replay }): ReactNode {
  const { replayed, skipped, converted, changes, effects } = replay;
  if (replayed + skipped + converted === 0) {
    return <Notice>There are no real briefs to replay yet. Tests and sandbox briefs do not count.</Notice>;
  }
  const unmeasured = changes.filter((change) => !change.effect).length;
  return (
    <div className="grid grid-cols-1 gap-4">
      <p role="status" className="text-base font-medium">
        {changes.length || "None"} of {countOf(replayed, "answer")} would change
      </p>
      {skipped > 0 && (
        <Notice tone="caution">{countOf(skipped, "brief")} did not fit in one replay’s limit of text.</Notice>
      )}
      {converted > 0 && (
        <Notice>
          {countOf(converted, "more brief is", "more briefs are")} quoted at an exchange rate, and left out: a
          replay never converts.
        </Notice>
      )}
      {changes.length > 0 && (
        <>
          <Totals effects={effects} />
          <p className="text-xs text-faint">
            These are offers, not bookings. A budget range counts at its top, and currencies are never added
            together. {unmeasured > 0 && `${countOf(unmeasured, "changed brief")} stated no budget.`}
          </p>
          <ul aria-label="Answers that would change" className="divide-y border-t">
            {changes.map((change) => (
              <Change key={change.turnId} change={change} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

function Totals({ effects }: { effects: Effect[] }): ReactNode {
  const measures = MEASURES.filter((measure) => effects.some((effect) => moves(effect, measure)));
  if (measures.length === 0) return null;
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(13rem,1fr))] gap-3">
      {measures.map((measure) => (
        <div key={measure.key} className="rounded-md border p-3">
          <dt className="font-medium">{measure.name}</dt>
          {effects
            .filter((effect) => moves(effect, measure))
            .map((effect) => (
              <dd key={effect.currency} className="text-lg tabular-nums">
                {amountWords(effect, measure)}
              </dd>
            ))}
          <dd className="mt-1 text-xs text-faint">{measure.meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Change({ change }: { change: Replay["changes"][number] }): ReactNode {
  const { rfpId, turnId, advertiser, receivedAt, budget, before, after, reason, difference, effect } = change;
  const { added, dropped, repriced, reshared, plans } = difference;
  const names = (lines: { name: string }[]): string => lines.map(({ name }) => name).join(" · ");
  return (
    <li className="grid grid-cols-1 gap-0.5 py-2.5 wrap-anywhere">
      <div className="flex flex-wrap items-baseline gap-x-3">
        {/* In a new tab, so that the unsaved change under this dialog is kept. */}
        <a href={passHref({ rfpId, from: "" }, turnId)} target="_blank" className="link font-medium">
          {advertiser ?? NO_ADVERTISER}
          <ArrowUpRight role="img" aria-label="(opens in a new tab)" className="inline size-3" />
        </a>
        <span className="text-xs text-faint">
          <Time at={receivedAt} timeZone={useViewer().storefront.timeZone} dateOnly />
          {budget && ` · ${formatBudget(budget)}`}
        </span>
        <span className="ml-auto text-xs tabular-nums">
          {effect &&
            MEASURES.filter((measure) => moves(effect, measure))
              .map((measure) => `${measure.name} ${amountWords(effect, measure)}`)
              .join(" · ")}
        </span>
      </div>
      {difference.disposition && (
        <p className="text-muted">
          <Badge tone={after === "offer" ? "positive" : "negative"}>
            {DISPOSITION_WORDS[before]} → {DISPOSITION_WORDS[after]}
          </Badge>{" "}
          {reason}
        </p>
      )}
      {repriced.map((line) => (
        <p key={line.productId} className="text-muted">
          {line.name}: {priceWords(line.before)} → {priceWords(line.after)}
          {line.percent !== null && ` (${percentWords(line.percent)})`}
        </p>
      ))}
      {added.length > 0 && <p className="text-muted">Added: {names(added)}</p>}
      {dropped.length > 0 && <p className="text-muted">Dropped: {names(dropped)}</p>}
      {(reshared.length > 0 || (plans && added.length + dropped.length === 0)) && (
        <p className="text-muted">The budget is split differently.</p>
      )}
    </li>
  );
}
