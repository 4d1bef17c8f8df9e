import type { ReactNode } from "react";
import { FoldedText } from "@/components/pass/folded-text";
import type { RevisionView } from "@/lib/revisions/shapes";

/** Who sent a draft back, and why. */
export function Rejection({ revision: { approval } }: { revision: RevisionView }): ReactNode {
  if (approval?.gate !== "rejected") return null;
  return (
    <div className="grid grid-cols-1 gap-0.5 border-l-2 border-negative pl-3">
      <p className="font-medium">
        Rejected by <bdi>{approval.decidedBy}</bdi>
        {!approval.notes && ", with no note"}
      </p>
      {approval.notes && <FoldedText quoted text={approval.notes} />}
    </div>
  );
}
