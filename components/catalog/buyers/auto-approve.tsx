"use client";

import type { ReactNode } from "react";
import { AutoSwitch } from "@/components/approvals/auto-switch";
import { Section } from "@/components/settings/section";
import type { BuyerPartProps } from "./types";

export function AutoApprove({ buyer, change }: BuyerPartProps): ReactNode {
  return (
    <Section
      title="Auto-approve"
      lead="A trusted buyer’s media buys, and adjustments sent to it, skip the approval queue. Added value and new accounts never do. A colleague must approve turning it on, unless nobody else here can."
    >
      <AutoSwitch
        on={buyer.autoApprove}
        request={buyer.trustRequest}
        words={{ on: "On", off: "Off", turnOn: "Turn on", turnOff: "Turn off" }}
        turn={(autoApprove) => change("set_auto_approve", { buyerId: buyer.id, autoApprove })}
        change={change}
      />
    </Section>
  );
}
