"use client";

import type { ReactNode } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import type { MaterialView, UnitView } from "@/lib/library/shapes";
import { useIsAdmin } from "./use-can-sell";

export function MaterialUnits({
  material,
  reload,
}: {
  material: MaterialView;
  reload: () => void;
}): ReactNode {
  const { id: materialId, renditionRevision, units, confidential, archived } = material;
  const [change, isAdmin] = [useChange(), useIsAdmin()];
  if (units.length === 0) return null;

  async function mark({ id: unitId, reusable }: UnitView): Promise<void> {
    const unit = { materialId, unitId, renditionRevision, reusable: !reusable };
    const { error } = await change("save_material", { action: "mark_reusable", ...unit });
    if (error) toast.error(error.message);
    reload();
  }

  const cleared = units.filter(({ reusable }) => reusable).length;
  return (
    <Disclosure summary={`Passages (${units.length}, ${cleared || "none"} reusable)`}>
      <p className="mb-2 text-muted">
        A seller can quote a reusable passage, word for word, in a pitch to{" "}
        {confidential ? "this advertiser alone" : "any advertiser"}.{!isAdmin && " An admin marks them."}
      </p>
      <ul aria-label="Passages" className="divide-y rounded-md border">
        {units.map((unit) => (
          <li key={unit.id} className="grid grid-cols-1 gap-1 px-3 py-2">
            <div className="flex flex-wrap items-center gap-2 text-xs text-faint">
              <bdi>{unit.label}</bdi>
              {unit.reusable && <Badge tone="accent">Reusable</Badge>}
              <span className="ml-auto">
                {unit.obstacle ??
                  (isAdmin && (unit.reusable || !archived) && (
                    <Button variant="link" onClick={() => void mark(unit)}>
                      {unit.reusable ? "Stop reusing" : "Mark reusable"}
                    </Button>
                  ))}
              </span>
            </div>
            <p dir="auto">{unit.text}</p>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
