"use client";

import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/form";
import { NotOpened, onDemand } from "@/components/ui/on-demand";
import type { Asking } from "./dialogs";

const useDialogs = onDemand(() => import("./dialogs"));

interface DialogButtonProps extends ComponentProps<typeof Button> {
  asks: Asking;
  onDone?: () => void;
}

/** A button that asks before it records a statement about the exchange. */
export function DialogButton({ asks, onDone, ...look }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const dialogs = useDialogs(open);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    // The dialog keeps the focus until it is gone.
    flushSync(() => setOpen(false));
    button.current?.focus();
  }

  return (
    <>
      <Button
        ref={button}
        disabled={!useHydrated()}
        aria-haspopup="dialog"
        onClick={() => setOpen(!open)}
        {...look}
      />
      {open &&
        (dialogs === "failed" ? (
          <NotOpened />
        ) : (
          dialogs && <dialogs.StatementDialog asks={asks} onClose={close} onDone={onDone} />
        ))}
    </>
  );
}
