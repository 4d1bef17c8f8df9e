"use client";

import type { ReactNode } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { type Failure, TextField, type Values } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import type { ToolOutput } from "@/lib/tools/call-tool";
import type { BuyView } from "@/lib/tools/media-buys/shapes";
import { ActionDialog, ReasonField } from "./action-dialog";

export type Suggestions = ToolOutput<"suggest_media_buy_links">["items"];

const NONE = "none";

function Choice({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <label className="flex cursor-pointer items-start gap-2.5 px-3 py-2 has-checked:bg-accent-soft">
      <input type="radio" name="choice" value={value} className="mt-1 shrink-0" />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}

export function LinkDialog({ buy, suggestions }: { buy: BuyView; suggestions: Suggestions }): ReactNode {
  const { timeZone } = useViewer().storefront;
  const change = useChange();
  const others = suggestions.filter(({ rfpId }) => rfpId !== buy.linkedTo);

  async function link({ choice, rfpId: typed = "", reason }: Values): Promise<Failure | string> {
    const chosen = /rfp_\w+/.exec(typed)?.[0] ?? (typed.trim() || choice);
    if (!chosen) return { field: "rfpId", message: "Choose an exchange, or paste its address." };
    const rfpId = chosen === NONE ? null : chosen;
    const { error } = await change("link_media_buy", { mediaBuyId: buy.id, rfpId, reason });
    return error ?? (rfpId ? "Linked to the exchange." : "The link is removed.");
  }

  return (
    <ActionDialog
      title={buy.linkedTo ? "Correct the link" : "Link to an exchange"}
      description="The buy then decides that exchange’s result, in place of any that a person reported."
      verb="Save link"
      run={link}
    >
      {(others.length > 0 || buy.linkedTo) && (
        <fieldset className="min-w-0">
          <legend className="mb-1.5 font-medium">Recent exchanges of this advertiser or buyer</legend>
          <div className="max-h-72 divide-y overflow-y-auto rounded-md border">
            {others.map(({ rfpId, advertiser, same, receivedAt, brief }) => (
              <Choice key={rfpId} value={rfpId}>
                <span className="font-medium">{advertiser ?? NO_ADVERTISER}</span>{" "}
                <span className="text-xs text-muted">
                  Same {same} · <Time at={receivedAt} timeZone={timeZone} dateOnly />
                </span>
                <span className="line-clamp-2 text-xs text-muted">{brief}</span>
              </Choice>
            ))}
            {buy.linkedTo && <Choice value={NONE}>No exchange: leave it unattributed</Choice>}
          </div>
        </fieldset>
      )}
      <TextField
        name="rfpId"
        required={false}
        label={others.length > 0 ? "Or another exchange" : "Exchange"}
        hint="Open it from the ledger, and paste its address here."
      />
      {buy.linkedTo && <ReasonField hint="Why the earlier link was wrong. Both stay in the history." />}
    </ActionDialog>
  );
}
