"use client";

import { KeyRound, UserRound, UsersRound } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { can } from "@/lib/auth/permissions";

const PAGES = [
  { href: "/settings/people", label: "People", icon: UsersRound, permission: "administer" },
  { href: "/settings/api-keys", label: "API keys", icon: KeyRound, permission: "own_account" },
  { href: "/settings/account", label: "Your account", icon: UserRound, permission: "own_account" },
] as const;

export function SettingsNavigation(): ReactNode {
  const { role } = useViewer();
  const current = usePathname();
  return (
    <nav aria-label="Settings" className="flex flex-wrap gap-0.5 md:flex-col">
      {PAGES.filter(({ permission }) => can(role, permission)).map(({ href, label, icon: Icon }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === current ? "page" : undefined}
          className="flex h-8 items-center gap-2 rounded-md px-2.5 font-medium text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
        >
          <Icon aria-hidden className="size-3.5" />
          {label}
        </Link>
      ))}
    </nav>
  );
}
