import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Confirm } from "@/components/ui/confirm";
import { TextField } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/brief/labels";
import type { Copies, Extent } from "@/lib/erasure/shapes";
import { passHref } from "../addresses";

const counted = (...given: Parameters<typeof countOf>): string[] => (given[0] > 0 ? [countOf(...given)] : []);

function Reach({ extent }: { extent: Extent & Copies }): ReactNode {
  const { passes, files, comments, shareLinks, requests, materials, sharedMaterials, sameDocumentIn } =
    extent;
  const items = [
    ...counted(passes, "pass", "passes").map((some) => `The brief, response and pitch of ${some}`),
    ...counted(files, "uploaded or exported file"),
    ...counted(comments, "comment"),
    ...counted(shareLinks, "share link"),
    ...counted(requests, "request").map((some) => `The words of ${some} on the desk`),
    ...counted(extent.scenarioRevisions, "revision").map((some) => `${some} saved in the simulator`),
    ...materials.map(({ name }) => `“${name}” in the Library`),
    ...counted(extent.chats, "chat").map((some) => `What shows or quotes them in ${some} with the assistant`),
    ...counted(extent.notes, "note that quotes them", "notes that quote them"),
    ...counted(extent.reminders, "reminder that quotes them", "reminders that quote them"),
  ];
  return (
    <>
      {items.length === 0 ? (
        <Notice>Its documents have already been erased.</Notice>
      ) : (
        <ul className="list-disc pl-5 wrap-anywhere">
          {items.map((item, place) => (
            <li key={place}>{item}</li>
          ))}
        </ul>
      )}
      {sharedMaterials.map(({ id, name }) => (
        <Notice key={id} tone="caution">
          “<bdi>{name}</bdi>” stays in the Library, because another exchange uses it.
        </Notice>
      ))}
      {sameDocumentIn.map((rfpId) => (
        <Notice key={rfpId} tone="caution">
          <Link href={passHref({ rfpId, from: "" })} prefetch={false} className="underline">
            Another exchange
          </Link>{" "}
          has its own copy of this document. Erase that one too.
        </Notice>
      ))}
    </>
  );
}

export function EraseDialog({ rfpId, onClose }: { rfpId: string; onClose: () => void }): ReactNode {
  const change = useChange();
  const [preview, setPreview] = useState<{
    data: (Extent & Copies) | null;
    error: { message: string } | null;
  }>();
  useEffect(() => void callTool("preview_erasure", { rfpId }).then(setPreview), [rfpId]);
  return (
    <Confirm
      open
      onOpenChange={onClose}
      title="Erase this exchange’s documents?"
      consequence="This cannot be undone. The row, its quotes, its money and its feedback stay."
      verb="Erase"
      done="Documents erased"
      run={({ reason = "" }) => change("erase_documents", { rfpId, reason })}
    >
      {!preview && <p className="text-muted">Finding what would be erased…</p>}
      {preview?.error && <Notice tone="negative">{preview.error.message}</Notice>}
      {preview?.data && <Reach extent={preview.data} />}
      <TextField
        name="reason"
        label="Reason"
        hint="It is kept in the audit log, so quote nothing."
        autoComplete="off"
      />
    </Confirm>
  );
}
