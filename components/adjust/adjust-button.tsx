"use client";

import { SlidersHorizontal } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { AdjustSubject } from "./adjust-sheet";

const AdjustSheet = dynamic(() => import("./adjust-sheet").then((sheet) => sheet.AdjustSheet), {
  ssr: false,
});

interface AdjustButtonProps {
  /** Null disables the button. */
  subject: AdjustSubject | null;
  /** The id of the words that say how many adjustments are left, or why it is disabled. */
  describedBy?: string;
  amending?: boolean;
  startsOpen?: boolean;
  /** Whether it is the page's next step. */
  primary?: boolean;
}

export function AdjustButton({
  subject,
  describedBy,
  amending,
  startsOpen,
  primary,
}: AdjustButtonProps): ReactNode {
  // The sheet keeps the subject that it opened with, whatever a refresh of the page brings.
  const [opened, setOpened] = useState<AdjustSubject | null>(startsOpen ? subject : null);
  return (
    <>
      <Button
        variant={primary && subject ? "primary" : "secondary"}
        disabled={!useHydrated() || !subject}
        aria-describedby={describedBy}
        onClick={() => setOpened(subject)}
      >
        <SlidersHorizontal aria-hidden />
        {amending ? "Amend" : "Adjust"}
      </Button>
      {opened && <AdjustSheet {...opened} onClose={() => setOpened(null)} />}
    </>
  );
}
