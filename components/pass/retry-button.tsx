"use client";

import { RotateCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { Button } from "@/components/ui/button";

/** Reads the page's data again, in place. */
export function RetryButton(): ReactNode {
  const router = useRouter();
  const [retrying, startRetrying] = useTransition();
  return (
    <Button aria-disabled={retrying} onClick={() => startRetrying(() => router.refresh())}>
      <RotateCw aria-hidden className={retrying ? "animate-spin" : undefined} />
      Try again
    </Button>
  );
}
