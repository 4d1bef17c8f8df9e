import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { InviteColleague } from "@/components/approvals/invite-colleague";
import { PAGE_SIZES } from "@/components/approvals/kinds";
import { Queue } from "@/components/approvals/queue";
import { HeldBriefs } from "@/components/holds/held-briefs";
import { can } from "@/lib/auth/permissions";
import { readAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Approvals" };

export default async function ApprovalsPage(): Promise<ReactNode> {
  const [{ role }, setting, waiting, decided] = await Promise.all([
    requireViewer(),
    readAsViewer("get_approval_setting", {}),
    readAsViewer("list_approvals", { state: "waiting", limit: PAGE_SIZES.waiting }),
    readAsViewer("list_approvals", { state: "decided", limit: PAGE_SIZES.decided }),
  ]);
  const isAdmin = can(role, "administer");
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4 pb-10">
      <div>
        <h1 className="text-lg font-medium">Approvals</h1>
        <p className="text-muted">
          {setting.mode === "manual"
            ? "Adjustments and media buys wait here for a second person, oldest first."
            : "Approval is set to auto, so only what always needs a person waits here."}{" "}
          {isAdmin && (
            <Link href="/settings/approvals" className="link">
              Approval settings
            </Link>
          )}
        </p>
      </div>
      {isAdmin && setting.deciders === 1 && <InviteColleague />}
      <HeldBriefs />
      <Queue waiting={waiting} decided={decided} />
    </div>
  );
}
