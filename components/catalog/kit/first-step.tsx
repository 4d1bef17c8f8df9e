"use client";

import type { ComponentProps, ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { useCanEdit } from "./use-open";

/** What a list shows before it has any record. Only those who may edit get the action. */
export function FirstStep({ action, children, ...state }: ComponentProps<typeof EmptyState>): ReactNode {
  const canEdit = useCanEdit();
  return (
    <EmptyState as="h3" action={canEdit && action} {...state}>
      {children} {!canEdit && "An admin can add the first."}
    </EmptyState>
  );
}
