"use client";

import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/form";
import { NotOpened, onDemand } from "@/components/ui/on-demand";

const useDialog = onDemand(() => import("./release-dialog"));

interface ReleaseProps {
  rfpId: string;
  advertiser: string;
  onReleased?: () => void;
}

export function ReleaseButton({ rfpId, advertiser, onReleased }: ReleaseProps): ReactNode {
  const [open, setOpen] = useState(false);
  const dialog = useDialog(open);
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
        aria-label={`Release the answer for ${advertiser}`}
        onClick={() => setOpen(!open)}
      >
        Release
      </Button>
      {open &&
        (dialog === "failed" ? (
          <NotOpened />
        ) : (
          dialog && <dialog.ReleaseDialog rfpId={rfpId} onClose={close} onReleased={onReleased} />
        ))}
    </>
  );
}
