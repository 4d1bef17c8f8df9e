"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { type Failure, useHydrated } from "@/components/ui/form";

interface ReleaseProps {
  rfpId: string;
  /** False where it is known that no adjustment is under way. */
  hasDraft?: boolean;
  /** Tells it from a list's other buttons, for a screen reader. */
  label?: string;
  onReleased?: () => void;
}

/** Sends the agent's answer to a held brief. */
export function ReleaseButton({ rfpId, hasDraft = true, label, onReleased }: ReleaseProps): ReactNode {
  const [open, setOpen] = useState(false);
  const change = useChange();
  const router = useRouter();

  async function release(): Promise<{ error: Failure | null }> {
    const { error } = await change("release_hold", { rfpId });
    // Its deadline or a colleague came first, which the page should now say.
    if (error?.code === "CONFLICT") router.refresh();
    if (!error) onReleased?.();
    return { error };
  }

  return (
    <Confirm
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button disabled={!useHydrated()} aria-label={label}>
          Release
        </Button>
      }
      title="Release the agent’s answer?"
      consequence={`It goes to the buyer as it stands, and cannot be taken back.${hasDraft ? " An open revision does not go with it." : ""}`}
      verb="Release the answer"
      variant="primary"
      done="Answer released"
      run={release}
    />
  );
}
