import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ApprovalSetting } from "@/components/approvals/approval-setting";
import { InviteColleague } from "@/components/approvals/invite-colleague";
import { can } from "@/lib/auth/permissions";
import { readAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Approval settings" };

export default async function ApprovalSettingsPage(): Promise<ReactNode> {
  const { role } = await requireViewer();
  const setting = await readAsViewer("get_approval_setting", {});
  return (
    <>
      {can(role, "administer") && setting.deciders === 1 && <InviteColleague />}
      <ApprovalSetting setting={setting} />
    </>
  );
}
