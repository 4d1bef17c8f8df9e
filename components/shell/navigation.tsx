"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";

const SECTIONS = [
  { label: "Ledger", href: "/", segments: [null, "exchanges"] },
  { label: "Settings", href: "/settings", segments: ["settings"] },
];

export function Navigation(): ReactNode {
  const segment = useSelectedLayoutSegment();
  return (
    <nav aria-label="Main" className="flex gap-0.5 sm:flex-1 sm:border-l sm:pl-4">
      {SECTIONS.map(({ label, href, segments }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={segments.includes(segment) ? "true" : undefined}
          className={buttonClass({
            variant: "ghost",
            className: "aria-[current]:bg-subtle aria-[current]:text-ink max-sm:px-2",
          })}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
