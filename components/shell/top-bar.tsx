import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Logo } from "@/components/ui/logo";
import type { Viewer } from "@/lib/server/session";
import { Navigation } from "./navigation";
import { PersonMenu } from "./person-menu";

export function TopBar({ viewer }: { viewer: Viewer }): ReactNode {
  const { name, isSample } = viewer.storefront;
  return (
    <header className="border-b bg-surface">
      <div className="page-width flex h-12 items-center gap-2 sm:gap-5">
        <div className="flex min-w-0 items-center gap-2.5 max-sm:flex-1">
          <Logo />
          <div className="flex min-w-0 max-sm:flex-col sm:items-center sm:gap-2.5">
            <span className="truncate font-medium">{name}</span>
            {isSample && (
              <Badge tone="caution" className="max-sm:h-4 max-sm:bg-transparent max-sm:px-0">
                Invented sample data
              </Badge>
            )}
          </div>
        </div>
        <Navigation />
        <PersonMenu />
      </div>
    </header>
  );
}
