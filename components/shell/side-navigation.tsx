"use client";

import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { can, type Permission } from "@/lib/auth/permissions";
import { useViewer } from "./viewer-context";

export interface SidePage {
  href: string;
  label: string;
  icon: LucideIcon;
  permission?: Permission;
}

/** A column of a section's pages, which is one scrolling row on a phone. */
export function SideNavigation({ label, pages }: { label: string; pages: SidePage[] }): ReactNode {
  const { role } = useViewer();
  const current = usePathname();
  // The last that fits, since a section's first page may have the section's own address.
  const here = pages.findLast(({ href }) => `${current}/`.startsWith(`${href}/`));
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would move the page too.
    const row = nav.current;
    const link = row?.querySelector<HTMLElement>("[aria-current]");
    if (row && link) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.offsetWidth) / 2;
  }, [current]);
  return (
    <nav
      ref={nav}
      aria-label={label}
      className="relative flex gap-0.5 max-md:overflow-x-auto max-md:-my-1 max-md:py-1 max-sm:-mx-4 max-sm:px-4 md:flex-col"
    >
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
