import { useCallback, useEffect, useRef, useState } from "react";
import { usePolling } from "@/components/approvals/use-polling";
import { callTool } from "@/components/tools/call-tool";
import type { AskedLocale } from "@/lib/exports/asked-locale";
import type { Language } from "@/lib/exports/document/vocabulary";
import type { PassExports, RepresentationView } from "@/lib/exports/shapes";

export interface ExportSubject {
  rfpId: string;
  turnId: string;
  turnNumber: number;
}

const WHILE_WORKING_MS = 500;

export function isUnfinished({ state }: RepresentationView): boolean {
  return state === "queued" || state === "processing";
}

export interface ExportsState {
  /** Null until the first answer. A later failure keeps the last one. */
  exports: (PassExports & AskedLocale) | null;
  loadError: string | null;
  /** Null for the newest exports. */
  cursor: string | null;
  showFrom(cursor: string | null): void;
  reload(): Promise<void>;
}

/** A pass's exports and links, read often while a file is being made. */
export function useExports(turnId: string): ExportsState {
  const [cursor, showFrom] = useState<string | null>(null);
  const [read, setRead] = useState<Pick<ExportsState, "exports" | "loadError">>({
    exports: null,
    loadError: null,
  });
  const latest = useRef(0);

  const reload = useCallback(() => {
    const turn = (latest.current += 1);
    return callTool("get_exports", { turnId, representationCursor: cursor ?? undefined }).then(
      ({ data, error }) => {
        if (turn !== latest.current) return;
        setRead(({ exports }) => ({ exports: data ?? exports, loadError: error?.message ?? null }));
      },
    );
  }, [turnId, cursor]);

  useEffect(() => void reload(), [reload]);
  useEffect(() => {
    if (read.loadError || !read.exports?.representations.some(isUnfinished)) return;
    const timer = setTimeout(reload, WHILE_WORKING_MS);
    return () => clearTimeout(timer);
  }, [read, reload]);
  usePolling(reload);
  return { ...read, cursor, showFrom, reload };
}

/** What each part of the dialog is given. */
export interface PartProps extends Omit<ExportsState, "exports" | "loadError"> {
  subject: ExportSubject;
  exports: PassExports;
  canSell: boolean;
  language: Language;
  /** The language, with the brief's region if it is the brief's. */
  locale: string;
  setLanguage(language: Language): void;
}
