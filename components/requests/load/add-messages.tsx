"use client";

import { Plus } from "lucide-react";
import Link from "next/link";
import { parseAsBoolean, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { DropCue } from "@/components/composer/drop-cue";
import { toastError } from "@/components/shell/toasts";
import { Button, buttonClass } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { DESK_PATH } from "../view";
import { BatchReport } from "./batch-report";
import { LoadForm } from "./load-form";
import { useLoad } from "./use-load";
import { useTakenArrivals } from "./use-taken-arrivals";

/** The way in: a button, or a drop or a paste anywhere on the page. */
export function AddMessages({ isOwner }: { isOwner: boolean }): ReactNode {
  const [open, setOpen] = useQueryState("add", parseAsBoolean.withDefault(false));
  const load = useLoad();
  const batch = load.reading === null ? load.batch : null;

  function show(shown: boolean): void {
    // Closing does not stop an import, whose result is still wanted.
    if (shown && load.reading === null) load.forgetResult();
    void setOpen(shown);
  }

  const dragging = useTakenArrivals((sources) => {
    load.stage(sources);
    show(true);
  });

  const trigger = (
    <Button variant="primary" disabled={!useHydrated()}>
      <Plus aria-hidden /> Add messages
    </Button>
  );
  return (
    <>
      <Dialog
        wide
        title="Add messages"
        description="Each is sorted by the desk’s settings and rules. A repeat updates its request. Nothing is sent."
        open={open}
        onOpenChange={show}
        trigger={trigger}
      >
        <div className="grid grid-cols-1 gap-3">
          {load.refusals.map((refusal, index) => (
            <Notice key={index} tone="negative">
              {refusal}
            </Notice>
          ))}
          {batch ? (
            <>
              <BatchReport batch={batch} isOwner={isOwner} />
              <div className="flex justify-end gap-2">
                <Button onClick={load.forgetResult}>Add more</Button>
                {isOwner && (
                  <Link
                    autoFocus
                    href={DESK_PATH}
                    prefetch={false}
                    className={buttonClass({ variant: "primary" })}
                  >
                    {batch.categories.ask > 0 ? "Rule on the unsure" : "Go to the desk"}
                  </Link>
                )}
              </div>
            </>
          ) : (
            <LoadForm load={load} />
          )}
        </div>
      </Dialog>
      {dragging && <DropCue>Drop messages to add them to the desk</DropCue>}
    </>
  );
}

/** For a viewer, so that a message dropped here does not become a brief. */
export function RefuseMessages(): ReactNode {
  const refusal = "A viewer cannot add messages";
  return useTakenArrivals(() => void toastError(refusal)) && <DropCue>{refusal}</DropCue>;
}
