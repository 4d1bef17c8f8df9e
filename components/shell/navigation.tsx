"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { WaitingCount } from "@/components/approvals/waiting-count";
import { buttonClass } from "@/components/ui/button";

const SECTIONS = [
  { label: "Ledger", href: "/", segments: [null, "exchanges", "try"] },
  { label: "Approvals", href: "/approvals", segments: ["approvals"] },
  { label: "Media buys", href: "/media-buys", segments: ["media-buys"] },
  { label: "Catalog", href: "/catalog/inventory", segments: ["catalog"] },
  { label: "Library", href: "/library", segments: ["library"] },
  { label: "Simulator", href: "/simulator", segments: ["simulator"] },
  { label: "Settings", href: "/settings", segments: ["settings"] },
];

/** A phone's navigation scrolls sideways, and the current section may be past its edge. */
function reveal(link: HTMLAnchorElement | null): void {
  const row = link?.parentElement;
  if (link && row) row.scrollLeft += link.getBoundingClientRect().right - row.getBoundingClientRect().right;
}

export function Navigation({ approvals }: { approvals: { waiting: number } | null }): ReactNode {
  const segment = useSelectedLayoutSegment();
  return (
    <nav
      aria-label="Main"
      className="flex max-lg:order-1 max-lg:w-full max-lg:overflow-x-auto max-lg:pb-1.5 lg:gap-0.5 lg:flex-1 lg:border-l lg:pl-4"
    >
      {SECTIONS.map(({ label, href, segments }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          ref={segments.includes(segment) ? reveal : undefined}
          aria-current={segments.includes(segment) ? "true" : undefined}
          className={buttonClass({
            variant: "ghost",
            className:
              "aria-[current]:bg-subtle aria-[current]:text-ink max-md:grow max-lg:px-2 max-lg:-outline-offset-2",
          })}
        >
          {label}
          {href === "/approvals" && <WaitingCount served={approvals} />}
        </Link>
      ))}
    </nav>
  );
}
