"use client";

import type { ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";

const useSonner = onDemand(() => import("sonner"));

/** A toast always answers something that the person did, so none is due before they act. */
export function Toasts(): ReactNode {
  const sonner = useSonner(false);
  return sonner && sonner !== "failed" && <sonner.Toaster theme="system" style={{ fontFamily: "inherit" }} />;
}

/** For the frame around every page, which must not import the toasts' code. */
export async function toastError(message: string): Promise<void> {
  (await import("sonner")).toast.error(message);
}
