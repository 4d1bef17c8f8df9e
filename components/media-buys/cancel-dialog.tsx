"use client";

import type { ReactNode } from "react";
import { useChange } from "@/components/tools/use-change";
import type { BuyView } from "@/lib/tools/media-buys/shapes";
import { ActionDialog, ReasonField } from "./action-dialog";

export function CancelDialog({ buy }: { buy: BuyView }): ReactNode {
  const change = useChange();
  return (
    <ActionDialog
      title="Cancel this buy"
      description="This cannot be undone. Only what it has delivered stays won. Tell ad operations to stop its line items."
      verb="Cancel the buy"
      variant="danger"
      run={async ({ reason = "" }) =>
        (await change("cancel_media_buy", { mediaBuyId: buy.id, reason })).error ?? "The buy is cancelled."
      }
    >
      <ReasonField hint="The buyer can read this." />
    </ActionDialog>
  );
}
