"use client";

import { FileQuestion } from "lucide-react";
import Link from "next/link";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { LIST_VIEW } from "@/components/catalog/kit/list-view";
import { Pager } from "@/components/catalog/kit/record-list";
import { ActionDialog } from "@/components/media-buys/action-dialog";
import { passHref } from "@/components/pass/addresses";
import { FoldedText } from "@/components/pass/folded-text";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import type { Failure, Values } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import type { Page } from "@/lib/catalog/edit/paging";
import type { WantedRow } from "@/lib/library/shapes";
import { NameField, PurposeField, useFileMaterial, VisibilityField } from "./material-fields";
import { SourceFields } from "./source-fields";
import { useCanSell } from "./use-can-sell";
import { materialHref } from "./words";

function Closing({ id }: { id: string }): ReactNode {
  const [file, change] = [useFileMaterial(), useChange()];
  async function supply(values: Values): Promise<Failure | string> {
    const materialId = await file(values);
    if (typeof materialId !== "string") return materialId;
    const closedBy = values.content?.trim() ? "dictation" : "upload";
    const { error } = await change("save_library_request", { action: "close", id, closedBy, materialId });
    return error ?? "Filed in the Library.";
  }
  async function withdraw(): Promise<void> {
    const { error } = await change("save_library_request", { action: "withdraw", id });
    if (error) toast.error(error.message);
  }
  return (
    <div className="flex gap-2">
      <ActionDialog
        title="Supply it"
        description="It is filed in the Library, and this request closes."
        verb="Add"
        run={supply}
      >
        <SourceFields />
        <NameField />
        <PurposeField value={null} />
        <VisibilityField />
      </ActionDialog>
      <Button onClick={() => void withdraw()}>Withdraw</Button>
    </div>
  );
}

function Wanted({ wanted }: { wanted: WantedRow }): ReactNode {
  const {
    id,
    gap,
    openedBy,
    openedAt,
    originRfpId: rfpId,
    originRfpTurnId: turnId,
    closer,
    closedAt,
    material,
  } = wanted;
  const { timeZone } = useViewer().storefront;
  const canSell = useCanSell();
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 px-4 py-3">
      <div className="grid min-w-0 grow basis-64 grid-cols-1 gap-0.5 wrap-anywhere">
        <FoldedText text={gap} className={closedAt ? "text-muted" : "font-medium"} />
        <p className="text-xs text-faint">
          Asked by <bdi>{openedBy}</bdi> on <Time at={openedAt} timeZone={timeZone} dateOnly />
          {rfpId && turnId && (
            <>
              {" · "}
              <Link href={passHref({ rfpId, from: "" }, turnId)} prefetch={false} className="link">
                Open the pass
              </Link>
            </>
          )}
        </p>
        {closedAt && (
          <p className="text-xs text-faint">
            Closed by <bdi>{closer}</bdi> on <Time at={closedAt} timeZone={timeZone} dateOnly />
            {material && (
              <>
                {" · "}
                <Link href={materialHref(material.id)} prefetch={false} className="link">
                  <bdi>{material.displayName}</bdi>
                </Link>
              </>
            )}
          </p>
        )}
      </div>
      {closedAt ? (
        material ? (
          <Badge tone="positive">Supplied</Badge>
        ) : (
          <Badge>Withdrawn</Badge>
        )
      ) : canSell ? (
        <Closing id={id} />
      ) : (
        <Badge tone="caution">Open</Badge>
      )}
    </li>
  );
}

export function WantedList({ page }: { page: Page<WantedRow> }): ReactNode {
  const [, setView] = useQueryStates(LIST_VIEW, { shallow: false });
  return (
    <div className="card">
      {page.total === 0 ? (
        <EmptyState as="h3" icon={FileQuestion} title="Nothing is wanted">
          When an answer needs a case study or a sheet that is not here, ask for it here or on the brief’s
          page.
        </EmptyState>
      ) : (
        <>
          <ul aria-label="Wanted material" className="divide-y">
            {page.items.map((wanted) => (
              <Wanted key={wanted.id} wanted={wanted} />
            ))}
          </ul>
          <Pager
            noun={["request", "requests"]}
            page={page}
            turnTo={(number) => void setView({ page: number }, { scroll: true })}
          />
        </>
      )}
    </div>
  );
}
