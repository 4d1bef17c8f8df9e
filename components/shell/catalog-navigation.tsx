"use client";

import {
  ArrowLeftRight,
  BookOpen,
  FileSpreadsheet,
  Handshake,
  Layers,
  Megaphone,
  Tag,
  UsersRound,
} from "lucide-react";
import type { ReactNode } from "react";
import { can, type Role } from "@/lib/auth/permissions";
import { SideNavigation, type SidePage } from "./side-navigation";
import { useViewer } from "./viewer-context";

const RECORD_PAGES: SidePage[] = [
  { href: "/catalog/inventory", label: "Inventory", icon: Layers },
  { href: "/catalog/audiences", label: "Audiences", icon: UsersRound },
  { href: "/catalog/rate-card", label: "Rate card", icon: Tag },
  { href: "/catalog/exchange-rates", label: "Exchange rates", icon: ArrowLeftRight },
  { href: "/catalog/playbook", label: "Playbook", icon: BookOpen },
  { href: "/catalog/buyers", label: "Buyers", icon: Handshake },
  { href: "/catalog/marketing", label: "Marketing", icon: Megaphone },
];

export function catalogPages(role: Role): SidePage[] {
  const label = can(role, "administer") ? "Import and export" : "Export";
  return [...RECORD_PAGES, { href: "/catalog/import", label, icon: FileSpreadsheet }];
}

export function CatalogNavigation(): ReactNode {
  return <SideNavigation label="Catalog" pages={catalogPages(useViewer().role)} />;
}
