import type { ReactNode } from "react";
import { SettingsNavigation } from "@/components/settings/settings-navigation";
import { SideLayout } from "@/components/shell/side-layout";
import { callAsViewer, requireViewer } from "@/lib/server/session";

export default async function SettingsLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { role, storefront } = await requireViewer();
  const desk = role === "seller" && storefront.hasDesk ? await callAsViewer("get_request_desk", {}) : null;
  return (
    <SideLayout
      title="Settings"
      navigation={<SettingsNavigation ownsDesk={desk?.data?.isOwner ?? false} />}
      className="max-w-3xl gap-8"
    >
      {children}
    </SideLayout>
  );
}
