"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { materialHref } from "@/components/library/words";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { NotOpened, onDemand } from "@/components/ui/on-demand";

const useQuoting = onDemand(() => import("./quote-dialog"));

/** Takes the Library's words into a pass that made an offer, or the pass's words into the Library. */
export function AnswerActions({
  rfpId,
  turnId,
  canQuote,
}: {
  rfpId: string;
  turnId: string;
  canQuote: boolean;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const [filing, setFiling] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const quoting = useQuoting(open);
  const [change, router, disabled] = [useChange(), useRouter(), !useHydrated()];

  async function file(): Promise<void> {
    setFiling(true);
    const { data, error } = await change("save_material", {
      action: "create",
      source: { kind: "history", rfpId, turnId },
    });
    setFailure(error?.message ?? null);
    if (data && "materialId" in data) router.push(materialHref(data.materialId));
    else setFiling(false);
  }

  function close(): void {
    setOpen(false);
    requestAnimationFrame(() => opener.current?.focus());
  }

  return (
    <>
      {failure && <Notice tone="negative">{failure}</Notice>}
      <div className="flex flex-wrap gap-x-4">
        {canQuote && (
          <Button ref={opener} variant="link" disabled={disabled} onClick={() => setOpen(true)}>
            Quote a passage
          </Button>
        )}
        <Button variant="link" disabled={disabled || filing} onClick={() => void file()}>
          File this answer
        </Button>
      </div>
      {open && quoting === "failed" && <NotOpened />}
      {open && quoting && quoting !== "failed" && (
        <quoting.QuoteDialog rfpId={rfpId} turnId={turnId} onClose={close} />
      )}
    </>
  );
}
