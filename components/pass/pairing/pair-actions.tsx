"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { NotOpened, onDemand } from "@/components/ui/on-demand";
import type { PairView } from "@/lib/library/shapes";
import type { ShownPass } from "./pair-forms";

const useForms = onDemand(() => import("./pair-forms"));

interface PairActionsProps {
  pair: PairView;
  shown?: ShownPass | undefined;
  /** For a pair that the server did not render. */
  onChanged?: () => void;
  variant?: "link";
}

export function PairActions({ pair, shown, onChanged, variant }: PairActionsProps): ReactNode {
  const [open, setOpen] = useState<"attach" | "endorse" | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const opener = useRef<HTMLElement>(null);
  const forms = useForms(open !== null);
  const [change, router, disabled] = [useChange(), useRouter(), !useHydrated()];

  const opens = (dialog: NonNullable<typeof open>, label: string): ReactNode => (
    <Button
      variant={variant}
      disabled={disabled}
      onClick={({ currentTarget }) => {
        opener.current = currentTarget;
        setOpen(dialog);
      }}
    >
      {label}
    </Button>
  );

  async function unendorse(): Promise<void> {
    const { error } = await change("save_rfp", { action: "unendorse", rfpId: pair.rfp.id });
    setFailure(error?.message ?? null);
    if (!error) onChanged?.();
  }

  const props = {
    pair,
    shown,
    onChanged: onChanged ?? router.refresh,
    onClose: () => {
      setOpen(null);
      requestAnimationFrame(() => opener.current?.focus());
    },
  };
  return (
    <>
      {failure && <Notice tone="negative">{failure}</Notice>}
      <div className={`flex flex-wrap ${variant ? "gap-x-4" : "gap-2"}`}>
        {pair.responseKind &&
          !pair.rfp.erased &&
          opens("endorse", pair.endorsed ? "Edit endorsement" : "Endorse")}
        {pair.endorsed && (
          <Button variant={variant} disabled={disabled} onClick={() => void unendorse()}>
            Unendorse
          </Button>
        )}
        {opens("attach", pair.material ? "Attach another" : "Attach what we sent")}
      </div>
      {open && forms === "failed" && <NotOpened />}
      {open &&
        forms &&
        forms !== "failed" &&
        (open === "attach" ? <forms.AttachDialog {...props} /> : <forms.EndorseDialog {...props} />)}
    </>
  );
}
