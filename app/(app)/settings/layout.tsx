import type { ReactNode } from "react";
import { SettingsNavigation } from "@/components/settings/settings-navigation";

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto grid max-w-4xl gap-x-10 gap-y-5 md:grid-cols-[11rem_1fr] md:pt-4">
      <div className="min-w-0">
        <h1 className="mb-3 text-lg font-medium md:px-2.5">Settings</h1>
        <SettingsNavigation />
      </div>
      <div className="grid min-w-0 content-start gap-8 md:pt-1">{children}</div>
    </div>
  );
}
