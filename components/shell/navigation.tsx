"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";

const SECTIONS = [
  { label: "Ledger", href: "/", segments: [null, "exchanges", "try"] },
  { label: "Catalog", href: "/catalog/inventory", segments: ["catalog"] },
  { label: "Simulator", href: "/simulator", segments: ["simulator"] },
  { label: "Settings", href: "/settings", segments: ["settings"] },
];

export function Navigation(): ReactNode {
  const segment = useSelectedLayoutSegment();
  return (
    <nav
      aria-label="Main"
      className="flex gap-0.5 max-md:order-1 max-md:w-full max-md:pb-1.5 md:flex-1 md:border-l md:pl-4"
    >
      {SECTIONS.map(({ label, href, segments }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={segments.includes(segment) ? "true" : undefined}
          className={buttonClass({
            variant: "ghost",
            className: "aria-[current]:bg-subtle aria-[current]:text-ink max-md:flex-1 max-md:px-2",
          })}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
