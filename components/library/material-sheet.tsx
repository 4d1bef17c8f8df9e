"use client";

import { Download } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { DraftChecks } from "@/components/assistant-settings/draft-checks";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import { ActionDialog } from "@/components/media-buys/action-dialog";
import { formatSize } from "@/components/pass/capture-notice";
import { FactList, Part } from "@/components/pass/sheet";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import type { Failure, Values } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import { fileAddress } from "@/lib/core/download";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import type { MaterialView } from "@/lib/library/shapes";
import { VISIBILITY_LABELS } from "@/lib/library/vocabulary";
import { ChooseBrief, EnterPastBrief } from "./choose-brief";
import { MaterialCandidates } from "./material-candidates";
import { NameField, purposeAndVisibility, PurposeField, VisibilityField } from "./material-fields";
import { MaterialUnits } from "./material-units";
import { SourceFields, sourceFrom } from "./source-fields";
import { useCanSell } from "./use-can-sell";
import { kindOf, pairHref } from "./words";

interface Props {
  material: MaterialView;
  reload: () => void;
}

function Editing({ material, reload }: Props): ReactNode {
  const { id: materialId, archived } = material;
  const change = useChange();
  async function edit(values: Values): Promise<Failure | string> {
    const details = { displayName: values.displayName, ...purposeAndVisibility(values) };
    const { error } = await change("save_material", { action: "update_metadata", materialId, ...details });
    if (!error) reload();
    return error ?? "Saved.";
  }
  async function replace(values: Values): Promise<Failure | string> {
    const source = await sourceFrom(values);
    if ("message" in source) return source;
    const { data, error } = await change("save_material", {
      action: "replace_source",
      materialId,
      source,
      expectedSourceRevision: material.sourceRevision,
    });
    if (error) return error;
    if ("notices" in data) for (const notice of data.notices) toast(notice);
    reload();
    return "Replaced.";
  }
  async function shelve(): Promise<void> {
    const { error } = await change("save_material", { action: archived ? "restore" : "archive", materialId });
    if (error) return void toast.error(error.message);
    toast.success(archived ? "Restored." : "Archived. Its pairs teach nothing until you restore it.");
    reload();
  }
  return (
    <>
      <ActionDialog
        title="Edit details"
        description="Its text and its file stay as they are."
        verb="Save"
        run={edit}
      >
        <NameField value={material.displayName} />
        <PurposeField value={material.documentPurpose} />
        <VisibilityField value={material.visibility} />
      </ActionDialog>
      {material.pairCount === 0 && !material.sourceRfpId && (
        <ActionDialog
          title="Replace"
          description="Its present text and file are deleted. Its name and details stay."
          verb="Replace"
          run={replace}
        >
          <SourceFields />
        </ActionDialog>
      )}
      <Button onClick={() => void shelve()}>{archived ? "Restore" : "Archive"}</Button>
    </>
  );
}

function Briefs({ material, reload }: Props): ReactNode {
  const { timeZone } = useViewer().storefront;
  const { pairs, pairCount, id } = material;
  return (
    <Part title="Briefs that it answered">
      {pairs.length === 0 ? (
        <p className="text-muted">None, so it is a standalone example and teaches nothing.</p>
      ) : (
        <ul className="divide-y rounded-md border">
          {pairs.map(({ id, rfp, endorsed }) => (
            <li key={id}>
              <Link
                href={pairHref(id)}
                prefetch={false}
                className="grid grid-cols-1 px-3 py-2 hover:bg-subtle"
              >
                <span className="flex items-center gap-2">
                  <bdi className="truncate font-medium">{rfp.advertiser ?? NO_ADVERTISER}</bdi>
                  {endorsed && <Badge tone="accent">Endorsed</Badge>}
                  <span className="ml-auto text-xs text-faint">
                    <Time at={rfp.receivedAt} timeZone={timeZone} dateOnly />
                  </span>
                </span>
                <span className="truncate text-muted">{rfp.brief}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {pairCount > pairs.length && (
        <p className="text-xs text-faint">
          The latest {pairs.length} of {pairCount}.
        </p>
      )}
      {useCanSell() && !material.archived && (
        <div className="mt-1 flex flex-wrap gap-2">
          <ChooseBrief materialId={id} onPaired={reload} />
          <EnterPastBrief materialId={id} onPaired={reload} />
        </div>
      )}
    </Part>
  );
}

function Material({ material, reload }: Props): ReactNode {
  const { timeZone } = useViewer().storefront;
  const { file, advertiser, visibility, createdBy, createdAt, effectiveFrom, expiresAt } = material;
  const { sourceUrl, sourceRfpId } = material;
  const partial = material.processingState === "partial";
  const days = [effectiveFrom && `From ${effectiveFrom}`, expiresAt && `through ${expiresAt}`]
    .filter(Boolean)
    .join(" ");
  const facts = [
    { label: "Kind", value: kindOf(material) + (material.archived ? ", archived" : "") },
    {
      label: "Visibility",
      value: advertiser ? `Confidential to ${advertiser}` : VISIBILITY_LABELS[visibility],
    },
    ...(sourceUrl
      ? [{ label: "Fetched from", value: sourceUrl + (partial ? " (some pages were not read)" : "") }]
      : []),
    ...(sourceRfpId
      ? [
          {
            label: "Filed from",
            value: (
              <Link href={`/exchanges/${sourceRfpId}`} prefetch={false} className="link">
                An exchange
              </Link>
            ),
          },
        ]
      : []),
    ...(days ? [{ label: "In force", value: days }] : []),
    {
      label: "Added",
      value: (
        <>
          <Time at={createdAt} timeZone={timeZone} dateOnly /> by <bdi>{createdBy}</bdi>
        </>
      ),
    },
  ];
  return (
    <div className="grid grid-cols-1 gap-5 pb-5 wrap-anywhere">
      <FactList facts={facts} />
      <div className="flex flex-wrap gap-2 empty:hidden">
        {file && (
          <a href={fileAddress(file.id)} download title={file.name} className={buttonClass()}>
            <Download aria-hidden /> Download ({formatSize(file.size)})
          </a>
        )}
        {useCanSell() && <Editing material={material} reload={reload} />}
      </div>
      {material.materialKind === "response" && <Briefs material={material} reload={reload} />}
      <DraftChecks key={material.id} kind="material" id={material.id} />
      <MaterialCandidates material={material} reload={reload} />
      <MaterialUnits material={material} reload={reload} />
      <Part title="Text">
        <p dir="auto" className="rounded-md bg-subtle p-3 whitespace-pre-wrap">
          {material.text}
        </p>
        {material.textTruncated && <p className="text-xs text-faint">This is the start of a longer text.</p>}
      </Part>
    </div>
  );
}

export function MaterialSheet(): ReactNode {
  return (
    <RecordSheet
      noun="material"
      load={(id) => callTool("get", { kind: "material", id })}
      title={({ object }) => object.displayName}
    >
      {(data, reload) => data && <Material material={data.object} reload={reload} />}
    </RecordSheet>
  );
}
