"use client";

import type { ReactNode } from "react";
import { dialogOpener } from "@/components/ui/dialog-opener";

interface ReleaseProps {
  rfpId: string;
  advertiser: string;
  onReleased?: () => void;
}

const Opener = dialogOpener<Omit<ReleaseProps, "advertiser">>(async () => ({
  Dialog: (await import("./release-dialog")).ReleaseDialog,
}));

export function ReleaseButton({ advertiser, ...dialog }: ReleaseProps): ReactNode {
  return (
    <Opener dialog={dialog} aria-label={`Release the answer for ${advertiser}`}>
      Release
    </Opener>
  );
}
