import type { ReactNode } from "react";
import { ChangeSummary } from "@/components/approvals/change-summary";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { approvalWords, revisionBehind } from "./describe-pass";
import type { Reading } from "./reading";

/** Who stands behind a seller-adjusted pass, and what they changed. */
export function AdjustedBy({ reading: { exchange, pass } }: { reading: Reading }): ReactNode {
  const revision = revisionBehind(exchange, pass);
  if (!revision) return null;
  const base = exchange.turns.find((turn) => turn.id === revision.baseTurnId);
  return (
    <div className="grid grid-cols-1 gap-1">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
        <Badge tone="accent">Seller-adjusted</Badge>
        <span>
          Sent by <bdi>{pass.author}</bdi> · <bdi>{approvalWords(revision)}</bdi>
        </span>
      </p>
      <Disclosure summary={`What changed from pass ${base?.turnNumber}`}>
        <ChangeSummary adjustment summary={revision.proposalPreview} />
      </Disclosure>
    </div>
  );
}
