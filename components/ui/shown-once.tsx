"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";

interface ShownOnceProps {
  title: string;
  secret: string;
  advice: string;
  onDone: () => void;
}

/** A secret that the server cannot show again. It takes the focus, so that nobody misses it. */
export function ShownOnce({ title, secret, advice, onDone }: ShownOnceProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <div ref={panel} role="group" aria-label={title} tabIndex={-1} className="grid gap-2 p-4 outline-none">
      <p className="font-medium wrap-anywhere">{title}</p>
      <code className="rounded-md border border-accent/30 bg-accent-soft px-2.5 py-2 text-xs break-all select-all">
        {secret}
      </code>
      <div className="flex flex-wrap items-center gap-2">
        <p className="flex-1 basis-64 text-xs text-muted">Copy it now: it is not shown again. {advice}</p>
        <CopyButton text={secret} />
        <Button size="sm" variant="ghost" onClick={onDone}>
          Done
        </Button>
      </div>
    </div>
  );
}
