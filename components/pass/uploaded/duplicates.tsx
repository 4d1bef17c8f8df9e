import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { passHref } from "../addresses";
import type { Reading } from "../reading";
import { DialogButton } from "./dialog-button";

interface DuplicateProps {
  reading: Reading;
  canSell: boolean;
}

export function DuplicateNotice({ reading: { exchange, place }, canSell }: DuplicateProps): ReactNode {
  const { id: rfpId, duplicateOf, counted, marks } = exchange;
  if (!duplicateOf) return null;
  const by = marks.findLast(({ kind }) => kind === "duplicate")?.by;
  const undo = (
    <DialogButton size="sm" asks={{ to: "count_again", rfpId }}>
      Not a duplicate
    </DialogButton>
  );
  return (
    <Notice tone="caution" action={canSell && undo}>
      <bdi>{by}</bdi> marked this as a duplicate of{" "}
      <Link href={passHref({ ...place, rfpId: duplicateOf })} prefetch={false} className="underline">
        another exchange
      </Link>
      . {counted ? "A media buy has since landed on it, so it counts again." : "It is counted nowhere."}
    </Notice>
  );
}

export function MarkDuplicate({ reading: { exchange }, canSell }: DuplicateProps): ReactNode {
  const { id: rfpId, duplicateOf, advertiser } = exchange;
  if (!canSell || duplicateOf) return null;
  return (
    <DialogButton variant="link" asks={{ to: "mark_duplicate", rfpId, advertiser }}>
      Mark as a duplicate
    </DialogButton>
  );
}
