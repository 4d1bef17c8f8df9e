"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { subjectAddress } from "@/components/audit/subject-address";
import { Section } from "@/components/settings/section";
import { useChange } from "@/components/tools/use-change";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { AutoSwitch } from "./auto-switch";

export function ApprovalSetting({ setting }: { setting: ToolOutput<"get_approval_setting"> }): ReactNode {
  const { mode, request, trustedBuyers } = setting;
  const change = useChange();
  return (
    <>
      <Section
        title="Approval"
        lead="On manual, every adjustment and media buy waits for a second person. On auto, only added value and unusual buys do: those under a floor, or with the buyer’s own terms of measurement. Switching to auto needs a colleague’s approval, unless nobody else here can give it, and clears nothing that is already waiting."
      >
        <AutoSwitch
          on={mode === "auto"}
          request={request}
          words={{ on: "Auto", off: "Manual", turnOn: "Switch to auto", turnOff: "Switch to manual" }}
          turn={(on) => change("set_approval_mode", { mode: on ? "auto" : "manual" })}
          change={change}
        />
      </Section>
      <Section
        title="Trusted buyers"
        lead="Their media buys, and adjustments sent to them, skip the queue on manual too."
      >
        {trustedBuyers.length > 0 && (
          <ul className="divide-y">
            {trustedBuyers.map(({ id, name }) => (
              <li key={id} className="px-4 py-2.5 wrap-anywhere">
                <Link href={subjectAddress("buyer", id)} prefetch={false} className="link">
                  {name}
                </Link>
              </li>
            ))}
          </ul>
        )}
        <p className="px-4 py-2.5 text-muted">
          {trustedBuyers.length === 0 && "No buyer is trusted. "}An admin turns trust on or off for each of
          your{" "}
          <Link href="/catalog/buyers" prefetch={false} className="link">
            buyers
          </Link>
          .
        </p>
      </Section>
    </>
  );
}
