"use client";

import { FileSpreadsheet, LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ReplayButton } from "@/components/simulator/replay-button";
import { Button, buttonClass } from "@/components/ui/button";
import { FileDrop } from "@/components/ui/file-drop";
import { Notice } from "@/components/ui/notice";
import { Columns, Sheets } from "./columns";
import { PreviewLists } from "./preview-lists";
import { Questions } from "./questions";
import { type Counts, type Draft, type Import, useImport } from "./use-import";
import { countOf } from "@/lib/brief/labels";
import { records } from "./words";

const SPINNER = <LoaderCircle aria-hidden className="size-4 animate-spin" />;

function Done({ counts }: { counts: Counts }): ReactNode {
  const [added, changed] = [records(counts, "added"), records(counts, "changed")];
  const forProducts = Object.values(counts.products).some(Boolean);
  return (
    <section aria-label="Imported" className="card grid gap-3 p-4">
      <div role="status">
        <Notice tone="positive">
          Imported. {added && `Added ${added}. `}
          {changed && `Changed ${changed}. `}
          {counts.refused > 0 && `Left out ${countOf(counts.refused, "refused row")}.`}
        </Notice>
      </div>
      <div className="flex flex-wrap gap-2">
        <Link href="/try" autoFocus className={buttonClass({ variant: "primary" })}>
          Try a brief
        </Link>
        <Link href={forProducts ? "/catalog/inventory" : "/catalog/rate-card"} className={buttonClass()}>
          {forProducts ? "See inventory" : "See the rate card"}
        </Link>
      </div>
    </section>
  );
}

function verdict({ preview }: Draft): { text: string; ready: boolean } {
  const { counts, questions, columns } = preview;
  const [added, changed] = [records(counts, "added"), records(counts, "changed")];
  const leftOut = counts.refused > 0 ? ` ${countOf(counts.refused, "refused row")} will be left out.` : "";
  if (questions.length > 0)
    return { ready: false, text: `Answer ${countOf(questions.length, "question")} above to go on.` };
  if (added || changed) {
    return {
      ready: true,
      text: [added && `Adds ${added}.`, changed && `Changes ${changed}.`].join(" ") + leftOut,
    };
  }
  if (records(counts, "unchanged"))
    return { ready: false, text: `Nothing to import: your catalog already says this.${leftOut}` };
  const priced = columns.some(({ field }) => field === "price" || field === "floor");
  return {
    ready: false,
    text: priced ? "No row can be imported." : "We found no prices. Say which column holds them.",
  };
}

function Review({ draft, flow }: { draft: Draft; flow: Import }): ReactNode {
  const { text, ready } = verdict(draft);
  return (
    <section aria-label="Preview" aria-busy={flow.busy !== null} className="grid grid-cols-1 gap-4">
      <div className="flex items-center gap-2">
        <FileSpreadsheet aria-hidden className="size-4 shrink-0 text-faint" />
        <h3 className="min-w-0 flex-1 truncate font-medium">{draft.fileName}</h3>
        <Button disabled={flow.busy === "importing"} onClick={flow.cancel}>
          Choose another file
        </Button>
      </div>
      {draft.preview.sheets.length > 1 && <Sheets draft={draft} choose={flow.choose} />}
      {draft.preview.warning && <Notice tone="caution">{draft.preview.warning}</Notice>}
      <Questions draft={draft} choose={flow.choose} />
      <Columns draft={draft} choose={flow.choose} />
      <PreviewLists draft={draft} turnTo={flow.turnTo} />
      <div className="card sticky bottom-3 flex flex-wrap items-center justify-end gap-3 px-4 py-3 shadow-sm">
        {flow.failure && (
          <Notice tone="negative" className="basis-full">
            {flow.failure}
          </Notice>
        )}
        <p role="status" className="min-w-0 flex-1 basis-56">
          {flow.busy === "reading" ? "Reading your file…" : text}
        </p>
        <ReplayButton disabled={!ready} upload={{ file: draft.file, choices: draft.choices }} />
        <Button variant="primary" disabled={!ready || flow.busy !== null} onClick={flow.commit}>
          {flow.busy && SPINNER}
          {ready && draft.preview.counts.refused > 0 ? "Import the rest" : "Import"}
        </Button>
      </div>
    </section>
  );
}

export function Importer(): ReactNode {
  const flow = useImport();
  if (flow.draft) return <Review draft={flow.draft} flow={flow} />;
  return (
    <>
      {flow.done && <Done counts={flow.done} />}
      {flow.failure && <Notice tone="negative">{flow.failure}</Notice>}
      <FileDrop busy={flow.busy !== null} open={flow.open} hint="Each row needs a name and a price." />
    </>
  );
}
