import { clsx } from "clsx";
import { Popover as Primitive } from "radix-ui";
import { type ReactNode, useState } from "react";

export interface PanelProps {
  label: string;
  anchor: HTMLElement;
  onClose: () => void;
  align?: "start" | "end";
  /** The panel's width and padding. */
  className: string;
  children: ReactNode;
}

export function Panel({
  label,
  anchor,
  onClose,
  align = "start",
  className,
  children,
}: PanelProps): ReactNode {
  // A shortcut may open it from elsewhere, and the focus goes back there.
  const [opener] = useState(() =>
    document.activeElement === document.body ? anchor : (document.activeElement as HTMLElement),
  );
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Anchor virtualRef={{ current: anchor }} />
      <Primitive.Portal>
        <Primitive.Content
          aria-label={label}
          align={align}
          sideOffset={6}
          collisionPadding={12}
          className={clsx(
            "overlay max-h-(--radix-popover-content-available-height) max-w-[calc(100vw-1.5rem)] overflow-y-auto",
            className,
          )}
          onInteractOutside={(event) => {
            // The anchor's own click closes it.
            if (anchor.contains(event.target as Node)) event.preventDefault();
          }}
          onCloseAutoFocus={() => {
            if (document.activeElement === document.body) opener.focus();
          }}
        >
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
