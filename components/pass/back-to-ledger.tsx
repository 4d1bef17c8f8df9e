"use client";

import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Kbd } from "@/components/ui/kbd";

/** While one of these is on the page, Escape belongs to it, and leaving would lose what was typed. */
const HOLDS_ESCAPE = "[data-holds-escape], [role=dialog], [role=menu], :is(input, textarea, select):focus";

export function BackToLedger({ href }: { href: string }): ReactNode {
  const router = useRouter();

  useEffect(() => {
    function leave(event: KeyboardEvent): void {
      if (event.key !== "Escape" || event.defaultPrevented || event.repeat) return;
      if (!document.querySelector(HOLDS_ESCAPE)) router.push(href);
    }
    window.addEventListener("keydown", leave);
    return () => window.removeEventListener("keydown", leave);
  }, [router, href]);

  return (
    <Link
      href={href}
      prefetch={false}
      aria-keyshortcuts="Escape"
      className="inline-flex h-7 items-center gap-1.5 justify-self-start rounded text-muted hover:text-ink"
    >
      <ArrowLeft aria-hidden className="size-3.5" />
      Back to the ledger
      <span aria-hidden className="ml-1 flex max-sm:hidden [body:has([data-holds-escape])_&]:invisible">
        <Kbd>Esc</Kbd>
      </span>
    </Link>
  );
}
