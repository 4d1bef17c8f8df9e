"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useCanEdit, useOpen } from "./use-open";

/** Opens the side sheet on a new record. Only those who may edit see it. */
export function AddButton({ children }: { children: string }): ReactNode {
  const { add } = useOpen();
  const hydrated = useHydrated();
  if (!useCanEdit()) return null;
  return (
    <Button variant="primary" disabled={!hydrated} onClick={add}>
      <Plus aria-hidden /> {children}
    </Button>
  );
}
