import { type MouseEvent, useState } from "react";
import { v4 } from "uuid";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { can } from "@/lib/auth/permissions";
import type { LedgerRow } from "@/lib/ledger/shapes";

export type Annotations = Pick<LedgerRow, "grade" | "feedback" | "ledBy">;

export interface AnnotationProps {
  row: Annotations & Pick<LedgerRow, "id" | "latestTurnId">;
  /** Called once the server has the change. The editor shows `row`, so the owner must update it. */
  onSaved: (change: Partial<Annotations>) => void;
}

type Saved = "saved" | "stale" | "failed";

interface Annotation {
  editable: boolean;
  /** The button that the open editor hangs from. */
  anchor: HTMLElement | null;
  saving: boolean;
  error: string | null;
  toggle: (event: MouseEvent<HTMLElement>) => void;
  close: () => void;
  /** `startedFrom` is the feedback that the change replaces. The save is `stale` if the row has other words. */
  save: (change: Partial<Annotations>, startedFrom?: string | null) => Promise<Saved>;
}

/** What the three editors share: opening, saving, and staying open with the reason when a save fails. */
export function useAnnotation({ row, onSaved }: AnnotationProps): Annotation {
  const { role } = useViewer();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function save(change: Partial<Annotations>, startedFrom?: string | null): Promise<Saved> {
    if (saving) return "failed";
    setSaving(true);
    setError(null);
    const saved = await callTool("save_rfp", {
      action: "record_feedback",
      clientRequestId: v4(),
      rfpId: row.id,
      turnId: row.latestTurnId,
      grade: change.grade,
      commentary: change.feedback,
      expectedCommentary: startedFrom,
      ledBy: change.ledBy,
    });
    setSaving(false);
    if (saved.error) {
      setError(`Not saved. ${saved.error.message}`);
      // It may have been closed while the save was on its way.
      setAnchor(anchor);
      return saved.error.details?.reason === "stale_feedback" ? "stale" : "failed";
    }
    setAnchor(null);
    onSaved(change);
    return "saved";
  }

  function close(): void {
    setAnchor(null);
    setError(null);
  }

  return {
    editable: can(role, "sell"),
    anchor,
    saving,
    error,
    toggle: (event) => (anchor ? close() : setAnchor(event.currentTarget)),
    close,
    save,
  };
}
