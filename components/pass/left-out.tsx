import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { wordsFor } from "@/lib/brief/document-values";
import { countOf, humanize } from "@/lib/brief/labels";
import { LEFT_OUT_LABELS } from "@/lib/compose/reasons";
import type { Pass } from "@/lib/ledger/shapes";
import { Part } from "./sheet";

type Considered = NonNullable<Pass["considered"]>;

const MISSES_SHOWN = 3;

function reasonLabel(reason: string): string {
  return wordsFor(LEFT_OUT_LABELS, reason) ?? humanize(reason);
}

function Misses({ misses }: { misses: Considered["nearestMisses"] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2">
      {misses.map(({ bundleId, name, reason, detail }) => (
        <li key={bundleId}>
          {name}
          <span className="block text-xs text-faint">
            {reasonLabel(reason)}
            {detail && ` · ${detail}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What the agent looked at and did not offer. */
export function LeftOut({
  considered: { total, leftOut, nearestMisses },
}: {
  considered: Considered;
}): ReactNode {
  const reasons = Object.entries(leftOut)
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a);
  if (reasons.length === 0) return null;
  const omitted = reasons.reduce((sum, [, count]) => sum + count, 0);
  const further = nearestMisses.slice(MISSES_SHOWN);
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-5 border-t pt-5 md:grid-cols-2">
      <Part title="Considered and left out">
        <p className="text-muted">
          {omitted.toLocaleString("en-US")} of {countOf(total, "bundle")} in your inventory.
        </p>
        <dl className="grid gap-1">
          {reasons.map(([reason, count]) => (
            <div key={reason} className="flex items-baseline gap-2">
              <dt className="flex flex-1 items-baseline gap-2 text-muted after:flex-1 after:border-b after:border-dotted after:border-line-strong">
                {reasonLabel(reason)}
              </dt>
              <dd className="tabular-nums">{count.toLocaleString("en-US")}</dd>
            </div>
          ))}
        </dl>
      </Part>
      {nearestMisses.length > 0 && (
        <Part title="Nearest misses">
          <Misses misses={nearestMisses.slice(0, MISSES_SHOWN)} />
          {further.length > 0 && (
            <Disclosure summary={`${further.length} more`}>
              <Misses misses={further} />
            </Disclosure>
          )}
        </Part>
      )}
    </div>
  );
}
