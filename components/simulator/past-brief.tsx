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
    <BriefCard brief={brief}>
      Run on today’s catalog, as of <Time at={brief.asOf} timeZone={timeZone} dateOnly />.{" "}
      {baseline.difference ? "The baseline against" : "Unconverted prices are not compared with"}{" "}
      <PassLink original={original}>its pass</PassLink>
      {baseline.difference && `: ${differenceWords(baseline.difference).toLowerCase()}`}.
    </BriefCard>
  );
}

/** `children` says how it is run. */
export function BriefCard({
  brief,
  children,
}: {
  brief: Simulation["brief"];
  children: ReactNode;
}): ReactNode {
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
      <p className="text-xs text-faint">{children}</p>
    </div>
  );
}

interface PassLinkProps {
  original: NonNullable<Simulation["original"]>;
  children: string;
}

export function PassLink({ original: { rfpId, turnId }, children }: PassLinkProps): ReactNode {
  return (
    <Link href={passHref({ rfpId, from: "" }, turnId)} prefetch={false} className="link">
      {children}
    </Link>
  );
}
