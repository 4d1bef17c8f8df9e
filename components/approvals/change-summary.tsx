import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Absent } from "@/components/ui/absent";
import { Badge } from "@/components/ui/badge";
import { Money } from "@/components/ui/money";
import type { ApprovalSummary, SummaryLine } from "@/lib/approvals/summary";
import { pricingModelLabel } from "@/lib/brief/labels";
import type { Money as MoneyValue } from "@/lib/money/money";
import { describeDiscount, describeFloor, describeTotal } from "./describe-change";

interface ChangeSummaryProps {
  summary: ApprovalSummary;
  /** An adjustment moves prices and leaves the buyer's budget alone, so its money is not the lines' total. */
  adjustment: boolean;
}

/** What a change does, line by line. It fits its container, from a phone or a sheet to a page. */
export function ChangeSummary({ summary, adjustment }: ChangeSummaryProps): ReactNode {
  const { lines, changes, money } = summary;
  return (
    <div className="@container grid gap-3">
      <Totals {...money} label={adjustment ? "Cost of the same delivery" : "Total value"} />
      {adjustment && money.before[0] && (
        <p className="-mt-2.5 text-muted">
          What <Money value={money.before[0]} /> bought before, at the new prices. The buyer’s budget does not
          change.
        </p>
      )}
      {changes.length > 0 && (
        <ul aria-label="Changes" className="list-disc space-y-0.5 pl-4 wrap-anywhere text-muted">
          {changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
      )}
      {lines.length > 0 && (
        <ul aria-label="Lines" className="divide-y rounded-md border">
          {lines.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </ul>
      )}
    </div>
  );
}

function Totals({ before, after, label }: ApprovalSummary["money"] & { label: string }): ReactNode {
  const currencies = [...new Set([...after, ...before].map(({ currency }) => currency))];
  return currencies.map((currency) => {
    const [was, now] = [before, after].map((side) => side.find((total) => total.currency === currency));
    return (
      <p key={currency} className="flex flex-wrap items-baseline gap-x-2">
        <span className="text-faint">{label}</span>
        <span className="text-base font-medium">
          <MoneyChange before={was} after={now} />
        </span>
        <span className="text-muted">{describeTotal(was, now)}</span>
      </p>
    );
  });
}

export function Line({ line, children }: { line: SummaryLine; children?: ReactNode }): ReactNode {
  const { name, before, after, addedValue } = line;
  const [shareBefore, shareAfter] = [before, after].map((terms) =>
    terms?.sharePercent == null ? undefined : `${terms.sharePercent}%`,
  );
  const [share, budget] = [shareBefore ?? shareAfter, before?.budget ?? after?.budget];
  const floor = describeFloor(line);
  return (
    <li className="grid gap-2 px-3 py-2.5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="min-w-0 font-medium wrap-anywhere">{name}</span>
        {!before && <Badge tone="accent">New</Badge>}
        {!after && <Badge>Dropped</Badge>}
        {addedValue && <Badge tone="caution">Added value</Badge>}
      </p>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 @2xl:grid-cols-4">
        <Fact label={`Price · ${pricingModelLabel(line.pricingModel)}`}>
          <MoneyChange before={before?.price} after={after?.price} unitPrice />
        </Fact>
        <Fact label={share ? (budget ? "Share and budget" : "Share") : "Budget"}>
          {share && <Change before={shareBefore} after={shareAfter} />}
          {budget ? (
            <MoneyChange before={before?.budget} after={after?.budget} />
          ) : (
            !share && <Absent label="No budget" />
          )}
        </Fact>
        {after && (
          <>
            <Fact label="Total discount" basis={["Rate card", line.listPrice]}>
              {describeDiscount(line)}
            </Fact>
            <Fact label="Distance to floor" basis={["Floor", line.floor]}>
              <span className={floor.tight ? "font-medium text-caution" : undefined}>{floor.words}</span>
            </Fact>
          </>
        )}
      </dl>
      {children}
    </li>
  );
}

interface FactProps {
  label: string;
  /** The price that the fact is measured from. */
  basis?: [name: string, price: MoneyValue | null];
  children: ReactNode;
}

function Fact({ label, basis, children }: FactProps): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-faint">{label}</dt>
      <dd className="grid tabular-nums">
        {children}
        {basis?.[1] && (
          <span className="text-xs text-faint">
            {basis[0]} <Money value={basis[1]} unitPrice />
          </span>
        )}
      </dd>
    </div>
  );
}

interface MoneyChangeProps {
  before: MoneyValue | null | undefined;
  after: MoneyValue | null | undefined;
  unitPrice?: boolean;
}

function MoneyChange({ before, after, unitPrice }: MoneyChangeProps): ReactNode {
  const same = before?.amount === after?.amount && before?.currency === after?.currency;
  return (
    <Change
      before={before && !same && <Money value={before} unitPrice={unitPrice} />}
      after={after && <Money value={after} unitPrice={unitPrice} />}
    />
  );
}

function Change({ before, after }: { before: ReactNode; after: ReactNode }): ReactNode {
  if (!before || before === after) return <span>{after}</span>;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-1">
      <span className="sr-only">Was </span>
      <span className={after ? "font-normal text-faint" : "text-faint line-through"}>{before}</span>
      {after && (
        <span className="inline-flex items-center gap-x-1 font-medium">
          <ArrowRight aria-hidden className="size-3 shrink-0 text-faint" />
          <span className="sr-only">, now </span>
          {after}
        </span>
      )}
    </span>
  );
}
