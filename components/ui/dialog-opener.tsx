"use client";

import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "./button";
import { useHydrated } from "./use-hydrated";
import { NotOpened, onDemand } from "./on-demand";

interface OpenerProps<Asked> extends ComponentProps<typeof Button> {
  /** The dialog's own props. */
  dialog: Asked;
}

/** A button for a dialog whose code is fetched on demand. */
export function dialogOpener<Asked extends object>(
  load: () => Promise<{ Dialog: (props: Asked & { onClose: () => void }) => ReactNode }>,
): (props: OpenerProps<Asked>) => ReactNode {
  const useDialog = onDemand(load);

  return function DialogOpener({ dialog, ...look }) {
    const [open, setOpen] = useState(false);
    const fetched = useDialog(open);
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
          (fetched === "failed" ? <NotOpened /> : fetched && <fetched.Dialog {...dialog} onClose={close} />)}
      </>
    );
  };
}
