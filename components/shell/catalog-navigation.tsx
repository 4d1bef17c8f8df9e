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
import { can } from "@/lib/auth/permissions";
import { SideNavigation, type SidePage } from "./side-navigation";
import { useViewer } from "./viewer-context";

export const CATALOG_PAGES: SidePage[] = [
  { href: "/catalog/inventory", label: "Inventory", icon: Layers },
  { href: "/catalog/audiences", label: "Audiences", icon: UsersRound },
  { href: "/catalog/rate-card", label: "Rate card", icon: Tag },
  { href: "/catalog/exchange-rates", label: "Exchange rates", icon: ArrowLeftRight },
  { href: "/catalog/playbook", label: "Playbook", icon: BookOpen },
  { href: "/catalog/buyers", label: "Buyers", icon: Handshake },
  { href: "/catalog/marketing", label: "Marketing", icon: Megaphone },
  { href: "/catalog/import", label: "Import and export", icon: FileSpreadsheet },
];

export function CatalogNavigation(): ReactNode {
  const imports = can(useViewer().role, "administer");
  const pages = CATALOG_PAGES.map((page) =>
    imports || page.href !== "/catalog/import" ? page : { ...page, label: "Export" },
  );
  return <SideNavigation label="Catalog" pages={pages} />;
}
