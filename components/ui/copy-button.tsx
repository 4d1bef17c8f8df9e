"use client";

import { Check, Copy, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button";

const RESET_AFTER_MS = 2_500;

export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }): ReactNode {
  const [state, setState] = useState<"idle" | "copied" | "failed">("idle");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
      setTimeout(() => setState("idle"), RESET_AFTER_MS);
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP.
      setState("failed");
    }
  }

  const Icon = { idle: Copy, copied: Check, failed: TriangleAlert }[state];
  return (
    <Button size="sm" onClick={() => void copy()}>
      <Icon aria-hidden />
      <span aria-live="polite">
        {{ idle: label, copied: "Copied", failed: "Select the text to copy it" }[state]}
      </span>
    </Button>
  );
}
