import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Money } from "@/components/ui/money";
import { Time } from "@/components/ui/time";
import type { PassSummary } from "@/lib/ledger/shapes";
import { RESULT_LABELS } from "@/lib/ledger/vocabulary";
import { passHref } from "./addresses";
import { responseLabel } from "./describe-pass";
import { Price } from "./price";
import type { Reading } from "./reading";
import { Sheet } from "./sheet";

function Lines({ lines }: { lines: PassSummary["products"] }): ReactNode {
  return (
    <ul className="mt-2 grid grid-cols-[1fr_auto_auto] gap-y-1.5 text-muted sm:grid-cols-[1fr_auto_auto_auto] sm:gap-y-1">
      {lines.map(({ quoteId, name, pricing, allocationPercent, allocationValue }) => (
        <li key={quoteId} className="col-span-full grid grid-cols-subgrid">
          <span className="max-sm:col-span-full max-sm:text-ink">{name}</span>{" "}
          <span className="sm:pl-6 sm:text-right">
            <Price value={pricing} model={pricing.model} auction={pricing.kind === "floor"} />
          </span>{" "}
          {allocationPercent !== null && (
            <span className="pl-4 text-right whitespace-nowrap tabular-nums sm:pl-6">
              {allocationPercent}%
            </span>
          )}{" "}
          {allocationValue && (
            <span className="pl-4 text-right sm:pl-6">
              <Money value={allocationValue} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function PassHistory({
  reading: { exchange, pass, place, timeZone },
}: {
  reading: Reading;
}): ReactNode {
  const single = exchange.turns.length === 1;
  return (
    <Sheet title="Pass history" aside={single ? "One pass so far" : "Select a pass to open it above"}>
      <ol className="grid grid-cols-1 gap-2">
        {exchange.turns.map((turn) => {
          const shown = turn.id === pass.id;
          return (
            <li
              key={turn.id}
              className={clsx(
                "relative rounded-md border p-3",
                shown ? !single && "border-accent" : "transition-colors hover:bg-subtle",
              )}
            >
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <Link
                  href={`${passHref(place, turn.id)}#plan`}
                  replace
                  prefetch={false}
                  aria-current={shown ? "page" : undefined}
                  className="rounded font-medium after:absolute after:inset-0"
                >
                  Pass {turn.turnNumber}
                </Link>
                <span className="text-muted">{responseLabel(turn)}</span>
                {turn.origin === "seller_adjusted" && (
                  <>
                    <Badge>Seller-adjusted</Badge>
                    <span className="text-muted">
                      by <bdi>{turn.author}</bdi>
                    </span>
                    {!turn.delivery.at && <Badge tone="caution">Sent, not delivered</Badge>}
                  </>
                )}
                {turn.committed && <Badge>Committed</Badge>}
                {turn.result !== "pending" && (
                  <Badge tone={turn.result === "closed_won" ? "positive" : "negative"}>
                    {RESULT_LABELS[turn.result]}
                  </Badge>
                )}
                {shown && !single && <Badge tone="accent">Shown above</Badge>}
                <span className="ml-auto text-xs text-faint">
                  <Time at={turn.respondedAt} timeZone={timeZone} />
                </span>
              </div>
              {turn.products.length > 0 ? (
                <Lines lines={turn.products} />
              ) : (
                turn.reason && <p className="mt-2 text-muted">{turn.reason}</p>
              )}
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
