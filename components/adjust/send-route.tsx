import type { ReactNode } from "react";
import { InviteColleague } from "@/components/approvals/invite-colleague";
import type { Clearance } from "@/lib/tools/approvals/get-clearance";
import type { Receipt } from "./use-step";

export interface Route {
  /** Null when it could not be read. */
  clearance: Clearance | null;
  needsSecondPerson: boolean;
  /** An upload's answer goes nowhere by itself, so no word may say that it was sent. */
  byHand: boolean;
}

const CLEARS: Record<NonNullable<Clearance["clearedBy"]>, string> = {
  storefront_auto_approve: "approval is set to auto",
  buyer_auto_approve: "this buyer is trusted",
  sandbox: "this is the sandbox",
};

function waits({ clearance, needsSecondPerson }: Route): boolean {
  return needsSecondPerson || clearance?.clearedBy === null;
}

export function sendLabel(route: Route): string {
  if (waits(route)) return "Send for approval";
  return route.byHand ? "Apply" : "Send";
}

const STILL_HERE = "The new pass has not gone to the client.";

/** What the server did with a send. */
export function sentWords({ state }: Receipt, { byHand }: Route): string {
  if (state !== "sent") return "Waiting for a colleague to approve it";
  return byHand ? `Adjustment applied. ${STILL_HERE}` : "Adjustment sent";
}

export function approvedWords({ byHand }: Route): string {
  return byHand ? `Approved. ${STILL_HERE}` : "Approved and sent";
}

/** What pressing Send will do. */
export function describeRoute({ clearance, needsSecondPerson }: Route): string {
  if (needsSecondPerson) return "It will wait for a colleague: added value always needs a second person.";
  if (!clearance) return "The approval setting could not be read, so it may clear at once or wait.";
  return clearance.clearedBy
    ? `It will clear at once, because ${CLEARS[clearance.clearedBy]}.`
    : "It will wait for a colleague to approve it.";
}

/** Shown where a send has to wait and nobody else could approve it. */
export function NobodyToApprove(route: Route): ReactNode {
  return waits(route) && route.clearance?.deciders === 1 && <InviteColleague />;
}
