"use client";

import { FlaskConical, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Chips } from "@/components/pass/chips";
import { Sheet } from "@/components/pass/sheet";
import { FreshOnReturn } from "@/components/pass/way-back";
import { callTool } from "@/components/tools/call-tool";
import { Button } from "@/components/ui/button";
import { countOf } from "@/lib/brief/labels";
import type { ChipView } from "@/lib/ledger/shapes";
import type { Simulation } from "@/lib/simulator/shapes";
import { Comparison } from "./comparison";
import { Run } from "./run";
import { UNCONVERTED } from "./words";

interface ChangedSinceProps {
  turnId: string;
  /** Every chip of the pass. */
  chips: ChipView[];
  briefIsKept: boolean;
}

/** Says which of a pass's ingredients have changed, and sets today's answer beside the pass's own. */
export function ChangedSince({ turnId, chips, briefIsKept }: ChangedSinceProps): ReactNode {
  const [running, setRunning] = useState(false);
  const changed = [
    ...new Map(
      chips
        .filter((chip) => chip.changedSince)
        .map((chip) => [`${chip.ingredientType} ${chip.ingredientId}`, chip]),
    ).values(),
  ];
  return (
    <>
      <FreshOnReturn />
      {changed.length > 0 && (
        <Sheet compact title="Changed since">
          <div className="flex flex-wrap items-start justify-between gap-3">
            <div className="grid min-w-0 flex-1 basis-80 grid-cols-1 gap-2">
              <p>
                {countOf(changed.length, "ingredient of this pass has", "ingredients of this pass have")}{" "}
                changed since. The pass itself stays as it was.
                {!briefIsKept && " Its brief is no longer kept, so it cannot be run again."}
              </p>
              <Chips chips={changed} label="What has changed" />
            </div>
            {briefIsKept && (
              <Button onClick={() => setRunning(!running)}>
                {running ? <X aria-hidden /> : <FlaskConical aria-hidden />}
                {running ? "Close the simulation" : "Run this brief on today’s catalog"}
              </Button>
            )}
          </div>
          {running && (
            <Run request={{ turnId }} load={(input) => callTool("simulate_brief", input)} waiting="Running…">
              {(simulation) => <ThenAndNow simulation={simulation} />}
            </Run>
          )}
        </Sheet>
      )}
    </>
  );
}

function ThenAndNow({ simulation }: { simulation: Simulation }): ReactNode {
  const { original, baseline, unconverted } = simulation;
  if (!original) return null;
  const about = "A simulation, as of the day that the brief arrived. Nothing is saved or sent.";
  return (
    <Comparison
      columns={[
        { title: "This pass", about: "As it was answered.", answer: original.answer },
        {
          title: unconverted ? "Today’s catalog, before conversion" : "Today’s catalog",
          about,
          ...baseline,
          unmet: unconverted ? [UNCONVERTED] : [],
        },
      ]}
    />
  );
}
