"use client";

import {
  Bell,
  Braces,
  CheckCheck,
  CirclePause,
  Inbox,
  KeyRound,
  Mail,
  MessagesSquare,
  NotebookPen,
  ScrollText,
  Sparkles,
  Store,
  UserRound,
  UsersRound,
  Webhook,
} from "lucide-react";
import type { ReactNode } from "react";
import { SideNavigation, type SidePage } from "@/components/shell/side-navigation";

export const SETTINGS_PAGES: SidePage[] = [
  { href: "/settings/storefront", label: "Storefront", icon: Store, permission: "administer" },
  { href: "/settings/people", label: "People", icon: UsersRound, permission: "administer" },
  { href: "/settings/sign-in", label: "Email and sign-in", icon: Mail, permission: "administer" },
  { href: "/settings/approvals", label: "Approval", icon: CheckCheck, permission: "read" },
  { href: "/settings/holds", label: "Holds", icon: CirclePause, permission: "administer" },
  { href: "/settings/requests", label: "Desk set-up", icon: Inbox, permission: "administer" },
  { href: "/settings/callbacks", label: "Callbacks", icon: Webhook, permission: "read" },
  { href: "/settings/assistant", label: "Assistant", icon: MessagesSquare, permission: "administer" },
  { href: "/settings/model", label: "Language model", icon: Sparkles, permission: "administer" },
  { href: "/settings/audit", label: "Audit log", icon: ScrollText, permission: "administer" },
  { href: "/settings/memory", label: "Memory", icon: NotebookPen, permission: "own_account" },
  { href: "/settings/notices", label: "Notices", icon: Bell, permission: "own_account" },
  { href: "/settings/api-keys", label: "API keys", icon: KeyRound, permission: "own_account" },
  { href: "/settings/api-reference", label: "API reference", icon: Braces, permission: "read" },
  { href: "/settings/account", label: "Your account", icon: UserRound, permission: "own_account" },
];

export function SettingsNavigation({ ownsDesk }: { ownsDesk: boolean }): ReactNode {
  const pages = SETTINGS_PAGES.map((page): SidePage =>
    ownsDesk && page.href === "/settings/requests" ? { ...page, permission: "sell" } : page,
  );
  return <SideNavigation label="Settings" pages={pages} />;
}
