import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

export function InviteColleague(): ReactNode {
  return (
    <Notice tone="caution">
      You are the only person here who can approve, and nobody approves their own adjustment.{" "}
      <Link href="/settings/people" className="font-medium underline underline-offset-2">
        Invite a colleague
      </Link>{" "}
      as a seller or an admin.
    </Notice>
  );
}
