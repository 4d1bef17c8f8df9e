"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import type { Failure } from "@/components/ui/form";

interface ActionButtonProps extends ComponentProps<typeof Button> {
  /** It may resolve with words to use in place of `done`. */
  run: () => Promise<{ error: Failure | null; done?: string }>;
  done: string;
}

/** A change that is easy to undo, so it asks nothing first. A refusal outlasts the button, which it often removes. */
export function ActionButton({ run, done, ...button }: ActionButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);

  async function act(): Promise<void> {
    setBusy(true);
    const { error, done: words = done } = await run();
    setBusy(false);
    if (error) toast.error(error.message);
    else toast.success(words);
  }

  return <Button aria-disabled={busy || undefined} onClick={() => !busy && void act()} {...button} />;
}
