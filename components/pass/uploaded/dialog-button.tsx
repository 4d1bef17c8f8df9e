"use client";

import type { ComponentProps, ReactNode } from "react";
import type { Button } from "@/components/ui/button";
import { dialogOpener } from "@/components/ui/dialog-opener";
import type { Asking } from "./dialogs";

interface Statement {
  asks: Asking;
  onDone?: () => void;
}

const Opener = dialogOpener<Statement>(async () => ({ Dialog: (await import("./dialogs")).StatementDialog }));

/** A button that asks before it records a statement about the exchange. */
export function DialogButton({
  asks,
  onDone,
  ...look
}: Statement & ComponentProps<typeof Button>): ReactNode {
  return <Opener dialog={{ asks, onDone }} {...look} />;
}
