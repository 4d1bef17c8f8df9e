"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { useHydrated } from "@/components/ui/form";

interface ReleaseProps {
  rfpId: string;
  advertiser: string;
  onReleased?: () => void;
}

export function ReleaseButton({ rfpId, advertiser, onReleased }: ReleaseProps): ReactNode {
  const change = useChange();
  const router = useRouter();
  const [open, setOpen] = useState(false);
  return (
    <Confirm
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button disabled={!useHydrated()} aria-label={`Release the answer for ${advertiser}`}>
          Release
        </Button>
      }
      variant="primary"
      verb="Release"
      title="Release the agent's answer?"
      consequence="The buyer gets it as it stands. An adjustment that is still a draft, or waits for approval, is not part of it."
      done="Answer released."
      run={async () => {
        const released = await change("release_hold", { rfpId });
        if (released.data) onReleased?.();
        // Its deadline or a colleague came first, which the page should now say.
        if (released.error?.code === "CONFLICT") router.refresh();
        return released;
      }}
    />
  );
}
