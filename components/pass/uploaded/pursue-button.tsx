"use client";

import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AdjustButton } from "@/components/adjust/adjust-button";
import type { AdjustSubject } from "@/components/adjust/adjust-sheet";
import { DialogButton } from "./dialog-button";

interface PursueProps {
  rfpId: string;
  awaitsPursuit: boolean;
  subject: AdjustSubject | null;
  describedBy: string;
  primary: boolean;
}

/** Adjust, with Pursue in its place until someone has chosen that. For them, the sheet then opens by itself. */
export function PursueOrAdjust({
  rfpId,
  awaitsPursuit,
  subject,
  describedBy,
  primary,
}: PursueProps): ReactNode {
  const [pursuedHere, setPursuedHere] = useState(false);
  if (!awaitsPursuit)
    return (
      <AdjustButton subject={subject} describedBy={describedBy} startsOpen={pursuedHere} primary={primary} />
    );
  return (
    <DialogButton
      variant={primary ? "primary" : "secondary"}
      aria-describedby={describedBy}
      asks={{ to: "pursue", rfpId }}
      onDone={() => setPursuedHere(true)}
    >
      <Flag aria-hidden />
      Pursue
    </DialogButton>
  );
}
