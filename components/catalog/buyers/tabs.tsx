"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { can } from "@/lib/auth/permissions";

const TABS = {
  Buyers: "/catalog/buyers",
  Terms: "/catalog/buyers/terms",
  Sectors: "/catalog/buyers/sectors",
  Connections: "/catalog/buyers/connections",
};

export function BuyerTabs({ current }: { current: keyof typeof TABS }): ReactNode {
  const readsLog = can(useViewer().role, "administer");
  const tabs = Object.entries(TABS).filter(([label]) => readsLog || label !== "Connections");
  return (
    <nav aria-label="Buyers, terms and sectors" className="flex gap-5 border-b">
      {tabs.map(([label, href]) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={label === current ? "page" : undefined}
          className="-mb-px border-b-2 border-transparent pb-2 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
