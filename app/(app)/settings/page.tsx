import { redirect } from "next/navigation";
import { can } from "@/lib/auth/permissions";
import { requireViewer } from "@/lib/server/session";

export default async function SettingsPage(): Promise<never> {
  const { role } = await requireViewer();
  redirect(can(role, "administer") ? "/settings/storefront" : "/settings/account");
}
