"use client";

import { clsx } from "clsx";
import { Popover as Primitive } from "radix-ui";
import { type ComponentProps, type ReactNode, useState } from "react";

type PanelProps = ComponentProps<typeof Primitive.Content> & { label: string };

function Panel({ label, className, ...props }: PanelProps): ReactNode {
  return (
    <Primitive.Portal>
      <Primitive.Content
        aria-label={label}
        align="start"
        sideOffset={6}
        collisionPadding={12}
        className={clsx(
          "overlay max-h-(--radix-popover-content-available-height) max-w-[calc(100vw-1.5rem)] overflow-y-auto",
          className,
        )}
        {...props}
      />
    </Primitive.Portal>
  );
}

interface PopoverProps extends PanelProps {
  trigger: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

/** `className` gives the panel its width and padding. */
export function Popover({ trigger, open, onOpenChange, ...panel }: PopoverProps): ReactNode {
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Panel {...panel} />
    </Primitive.Root>
  );
}

interface AnchoredPopoverProps extends PanelProps {
  anchor: HTMLElement;
  onClose: () => void;
}

/** A popover that is mounted only while open, so that a list of many triggers costs only their buttons. */
export function AnchoredPopover({ anchor, onClose, ...panel }: AnchoredPopoverProps): ReactNode {
  // A shortcut may open it from elsewhere, and the focus goes back there.
  const [opener] = useState(() =>
    document.activeElement === document.body ? anchor : (document.activeElement as HTMLElement),
  );
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Anchor virtualRef={{ current: anchor }} />
      <Panel
        onInteractOutside={(event) => {
          // The anchor's own click closes it.
          if (anchor.contains(event.target as Node)) event.preventDefault();
        }}
        onCloseAutoFocus={() => {
          if (document.activeElement === document.body) opener.focus();
        }}
        {...panel}
      />
    </Primitive.Root>
  );
}
