"use client";

import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { can, type Permission } from "@/lib/auth/permissions";
import { useViewer } from "./viewer-context";

export interface SidePage {
  href: string;
  label: string;
  icon: LucideIcon;
  permission?: Permission;
}

/** A column of a section's pages, which wrap in rows on a phone. */
export function SideNavigation({ label, pages }: { label: string; pages: SidePage[] }): ReactNode {
  const { role } = useViewer();
  const current = usePathname();
  // The last that fits, since a section's first page may have the section's own address.
  const here = pages.findLast(({ href }) => `${current}/`.startsWith(`${href}/`));
  return (
    <nav aria-label={label} className="flex gap-0.5 max-md:flex-wrap md:flex-col">
      {pages
        .filter(({ permission }) => can(role, permission ?? "read"))
        .map(({ href, label: name, icon: Icon }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={href === here?.href ? "page" : undefined}
            className="flex h-8 shrink-0 items-center gap-2 rounded-md px-2 md:px-2.5 font-medium text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
          >
            <Icon aria-hidden className="size-3.5 max-md:hidden" />
            {name}
          </Link>
        ))}
    </nav>
  );
}
