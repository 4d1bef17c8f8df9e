import Link from "next/link";
import type { ReactNode } from "react";
import { passHref } from "@/components/pass/addresses";
import { useViewer } from "@/components/shell/viewer-context";
import { Time } from "@/components/ui/time";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import { formatBudget } from "@/lib/money/format";
import type { Simulation } from "@/lib/simulator/shapes";
import { differenceWords } from "./words";

/** The past brief that is being simulated, and how its baseline stands to what was answered then. */
export function PastBrief({
  simulation: { brief, original, baseline },
}: {
  simulation: Simulation;
}): ReactNode {
  const { timeZone } = useViewer().storefront;
  if (!original) return null;
  return (
    <div className="card grid grid-cols-1 gap-1 p-4 wrap-anywhere">
      <p className="font-medium">
        {brief.advertiser ?? NO_ADVERTISER}
        {brief.budget && <span className="font-normal text-muted"> · {formatBudget(brief.budget)}</span>}
      </p>
      <p className="line-clamp-4 max-w-[100ch]">{brief.text}</p>
      {brief.refinements.map((ask, index) => (
        <p key={index} className="line-clamp-2 text-muted">
          Then: {ask}
        </p>
      ))}
      <p className="text-xs text-faint">
        Run on today’s catalog, as of <Time at={brief.asOf} timeZone={timeZone} dateOnly />.{" "}
        {baseline.difference ? "The baseline against" : "Unconverted prices are not compared with"}{" "}
        <Link
          href={passHref({ rfpId: original.rfpId, from: "" }, original.turnId)}
          prefetch={false}
          className="link"
        >
          its pass
        </Link>
        {baseline.difference && `: ${differenceWords(baseline.difference).toLowerCase()}`}.
      </p>
    </div>
  );
}
