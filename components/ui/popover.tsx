"use client";

import { cloneElement, type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { NotOpened, onDemand } from "./on-demand";
import type { PanelProps } from "./popover-panel";

const usePanel = onDemand(() => import("./popover-panel"));

/** A popover that is mounted only while open, so that a list of many triggers costs only their buttons. */
export function AnchoredPopover(props: PanelProps): ReactNode {
  const panel = usePanel(true);
  return panel === "failed" ? <NotOpened /> : panel && <panel.Panel {...props} />;
}

interface PopoverProps extends Omit<PanelProps, "anchor" | "onClose"> {
  trigger: ReactElement<ComponentProps<"button">>;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

export function Popover({ trigger, open, onOpenChange, ...panel }: PopoverProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLButtonElement | null>(null);
  const [ownOpen, setOwnOpen] = useState(false);
  const [shown, show] = [open ?? ownOpen, onOpenChange ?? setOwnOpen];
  usePanel(shown);
  return (
    <>
      {cloneElement(trigger, {
        ref: setAnchor,
        "aria-haspopup": "dialog",
        "aria-expanded": shown,
        onClick: () => show(!shown),
      })}
      {shown && anchor && <AnchoredPopover anchor={anchor} onClose={() => show(false)} {...panel} />}
    </>
  );
}
