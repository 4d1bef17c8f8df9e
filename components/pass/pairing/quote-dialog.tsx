"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Run } from "@/components/simulator/run";
import { useSettled } from "@/components/simulator/use-settled";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Dialog } from "@/components/ui/dialog";
import { SearchField } from "@/components/ui/search-field";
import { type Failure, Form, Submit } from "@/components/ui/form";
import type { ReusableRow } from "@/lib/library/shapes";
import { QUOTED_MAX } from "@/lib/library/vocabulary";
import { passHref } from "../addresses";

interface Props {
  rfpId: string;
  turnId: string;
  onClose: () => void;
}

const keyOf = ({ materialId, unitId }: ReusableRow): string => `${materialId} ${unitId}`;

export function QuoteDialog({ rfpId, turnId, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState<ReusableRow[]>([]);
  const [query, change, router] = [useSettled(typed.trim()), useChange(), useRouter()];
  const others = (unit: ReusableRow): ReusableRow[] => chosen.filter((each) => keyOf(each) !== keyOf(unit));
  const isChosen = (unit: ReusableRow): boolean => others(unit).length < chosen.length;

  async function answer(): Promise<Failure | null> {
    if (chosen.length === 0) return { message: "Choose a passage to quote." };
    const { data, error } = await change("save_rfp", {
      action: "append_turn",
      rfpId,
      parentTurnId: turnId,
      requiredLibraryUnitIds: chosen.map(({ materialId, unitId, renditionRevision }) => ({
        materialId,
        unitId,
        renditionRevision,
      })),
    });
    if (error) return error;
    toast.success("Answered again. Nothing has gone to the buyer.");
    onClose();
    router.push(passHref({ rfpId, from: "" }, data.turnId));
    return null;
  }

  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title="Quote from the Library"
      description={`This brief is answered again from today’s catalog, as a new pass whose pitch quotes up to ${QUOTED_MAX} passages.`}
    >
      <SearchField label="Search passages" className="mb-3 max-w-sm" value={typed} onChange={setTyped} />
      <Form submit={answer} keepsValues className="grid grid-cols-1 gap-4">
        <Run
          request={query}
          load={(words) => callTool("list_reusable_units", { rfpId, query: words, limit: 20 })}
          waiting="Searching…"
        >
          {({ items, total }) => {
            const hidden = chosen.filter((unit) => !items.some((each) => keyOf(each) === keyOf(unit)));
            const shown = [...hidden, ...items];
            if (shown.length === 0) {
              const none =
                "No passage is reusable for this advertiser. An admin marks them on a material in the Library.";
              return <p className="text-muted">{query ? "No passage matches." : none}</p>;
            }
            return (
              <>
                <ul aria-label="Passages" className="divide-y rounded-md border wrap-anywhere">
                  {shown.map((unit) => (
                    <li key={keyOf(unit)}>
                      <label className="flex items-start gap-3 px-3 py-2 hover:bg-subtle">
                        <input
                          type="checkbox"
                          className="mt-0.5 size-4 shrink-0 accent-accent"
                          checked={isChosen(unit)}
                          disabled={others(unit).length === QUOTED_MAX}
                          onChange={() => setChosen(isChosen(unit) ? others(unit) : [...chosen, unit])}
                        />
                        <span className="grid grid-cols-1">
                          <span dir="auto">{unit.text}</span>
                          <bdi className="text-xs text-faint">
                            {[...new Set([unit.materialName, unit.label])].join(", ")}
                          </bdi>
                        </span>
                      </label>
                    </li>
                  ))}
                </ul>
                {total > items.length && (
                  <p className="mt-2 text-xs text-faint">
                    {items.length} of {total}. Search to find the others.
                  </p>
                )}
              </>
            );
          }}
        </Run>
        <Submit className="justify-self-end">Answer again</Submit>
      </Form>
    </Dialog>
  );
}
