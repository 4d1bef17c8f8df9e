"use client";

import { MessageSquarePlus } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { can } from "@/lib/auth/permissions";
import { useComposer } from "./composer";

/** The top bar's way in. */
export function ComposerButton(): ReactNode {
  const { open, waiting, setOpen } = useComposer();
  return (
    <Button
      id="composer-button"
      title="Composer (Ctrl+J or ⌘J)"
      aria-keyshortcuts="Control+J Meta+J"
      aria-expanded={open}
      className="-mr-2 aria-expanded:bg-subtle max-xl:px-2"
      onClick={() => setOpen(!open)}
    >
      <MessageSquarePlus aria-hidden />
      <span className="max-xl:sr-only">Composer</span>
      {waiting > 0 && (
        <Badge tone="accent">
          {waiting}
          <span className="sr-only"> to check</span>
        </Badge>
      )}
    </Button>
  );
}

/** A page's way in, for those who may use it. */
export function AddBriefButton(look: ComponentProps<typeof Button>): ReactNode {
  const { setOpen } = useComposer();
  if (!can(useViewer().role, "sell")) return null;
  return (
    <Button {...look} onClick={() => setOpen(true)}>
      Add a brief
    </Button>
  );
}
