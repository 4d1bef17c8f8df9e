import { type ReactNode, useState } from "react";
import { Notice } from "@/components/ui/notice";

type Call = () => Promise<{ error: { message: string } | null }>;

interface Action {
  busy: boolean;
  /** The last refusal, to show beside the controls. */
  failure: ReactNode;
  /** Makes one change at a time, then reads the lists again. */
  run(call: Call): void;
}

export function useAction(reload: () => Promise<void>): Action {
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState<string | null>(null);
  async function run(call: Call): Promise<void> {
    setBusy(true);
    setMessage((await call()).error?.message ?? null);
    await reload();
    setBusy(false);
  }
  return {
    busy,
    failure: message && <Notice tone="negative">{message}</Notice>,
    run: (call) => void (busy || run(call)),
  };
}
