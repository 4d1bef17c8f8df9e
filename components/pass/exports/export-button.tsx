"use client";

import { Share } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { ExportSubject } from "./use-exports";

const ExportDialog = dynamic(() => import("./export-dialog").then((dialog) => dialog.ExportDialog), {
  ssr: false,
});

interface ExportButtonProps extends ExportSubject {
  primary: boolean;
  canSell: boolean;
}

export function ExportButton({ primary, canSell, ...subject }: ExportButtonProps): ReactNode {
  // The dialog keeps the pass that it opened with, whatever a refresh of the page brings.
  const [opened, setOpened] = useState<ExportSubject | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpened(null);
    requestAnimationFrame(() => button.current?.focus());
  }
  return (
    <>
      <Button
        ref={button}
        variant={primary ? "primary" : "secondary"}
        disabled={!useHydrated()}
        onClick={() => setOpened(subject)}
      >
        <Share aria-hidden />
        {canSell ? "Export or share" : "Exports"}
      </Button>
      {opened && <ExportDialog subject={opened} onClose={close} />}
    </>
  );
}
