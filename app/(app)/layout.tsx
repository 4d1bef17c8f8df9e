import type { ReactNode } from "react";
import { Composer } from "@/components/composer/composer";
import { Toasts } from "@/components/shell/toasts";
import { TopBar } from "@/components/shell/top-bar";
import { ViewerProvider } from "@/components/shell/viewer-context";
import { buttonClass } from "@/components/ui/button";
import { requireViewer } from "@/lib/server/session";

export default async function AppLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const viewer = await requireViewer();
  return (
    <ViewerProvider key={viewer.storefrontId} viewer={viewer}>
      <a
        href="#main"
        className={buttonClass({ className: "fixed top-2 left-2 z-50 not-focus:-translate-y-16" })}
      >
        Skip to content
      </a>
      <Composer>
        <TopBar viewer={viewer} />
        <main id="main" data-storefront={viewer.storefrontId} className="page-width py-5">
          {children}
        </main>
      </Composer>
      <Toasts />
    </ViewerProvider>
  );
}
