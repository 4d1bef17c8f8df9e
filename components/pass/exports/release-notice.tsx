import Link from "next/link";
import type { ReactNode } from "react";
import { announceQueueChange } from "@/components/approvals/use-polling";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { WITHHELD } from "@/lib/exports/refusals";
import { useAction } from "./use-action";
import type { PartProps } from "./use-exports";

/** Why no buyer's copy or link can be made, and the way forward where there is one. */
export function ReleaseNotice({
  subject: { rfpId, turnId },
  exports,
  canSell,
  reload,
}: PartProps): ReactNode {
  const change = useChange();
  const { busy, failure, run } = useAction(reload);
  const { reason, approvalId, rejection } = exports.release;
  if (!reason) return null;
  const call = { action: "release_turn", rfpId, turnId } as const;
  const ask = reason === "approval_required" && canSell && (
    <Button
      aria-disabled={busy}
      onClick={() => run(() => change("save_rfp", call).finally(announceQueueChange))}
    >
      Ask for approval
    </Button>
  );
  return (
    <>
      <Notice tone="caution" action={ask}>
        {WITHHELD[reason]}{" "}
        {rejection && `${rejection.by} rejected it${rejection.notes ? `: “${rejection.notes}”` : "."}`}
        {reason === "awaiting_approval" && (
          <Link href={`/approvals#${approvalId}`} prefetch={false} className="underline">
            Open the queue
          </Link>
        )}
      </Notice>
      {failure}
    </>
  );
}
