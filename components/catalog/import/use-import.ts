import { useRef, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import { toBase64 } from "@/components/tools/files";
import { useChange } from "@/components/tools/use-change";
import { FILE_BYTES_MAX, FILE_TOO_LARGE } from "@/lib/sheets/sheet";
import type { ToolInput, ToolOutput } from "@/lib/tools/call-tool";

export type Preview = ToolOutput<"preview_import">;
export type Choices = NonNullable<ToolInput<"preview_import">["choices"]>;
export type Question = Preview["questions"][number];
export type Counts = ToolOutput<"commit_import">;

/** A file, the choices made about it, and the preview that they gave. */
export interface Draft {
  fileName: string;
  file: string;
  choices: Choices;
  offset: number;
  preview: Preview;
  /** Every question so far, so that an answer can be changed. */
  asked: Question[];
}

export interface Import {
  draft: Draft | null;
  done: Counts | null;
  busy: "reading" | "importing" | null;
  failure: string | null;
  open(file: File): Promise<void>;
  choose(choices: Choices): Promise<void>;
  turnTo(offset: number): Promise<void>;
  commit(): Promise<void>;
  cancel(): void;
}

export function useImport(): Import {
  const [draft, setDraft] = useState<Draft | null>(null);
  const [done, setDone] = useState<Counts | null>(null);
  const [busy, setBusy] = useState<Import["busy"]>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const latest = useRef(0);
  const change = useChange();

  /** A failure leaves the last preview in place. Of two that overlap, only the later counts. */
  async function load(next: Omit<Draft, "preview">, notice: string | null = null): Promise<void> {
    const turn = (latest.current += 1);
    const last = draft?.file === next.file ? draft : null;
    if (last) setDraft({ ...last, choices: next.choices });
    setBusy("reading");
    const { file, choices, offset } = next;
    const { data, error } = await callTool("preview_import", { file, choices, offset });
    if (turn !== latest.current) return;
    setBusy(null);
    setFailure(error ? error.message.replace(/^choices\.\w+: /, "") : notice);
    if (error) return setDraft(last);
    const asked = [
      ...next.asked,
      ...data.questions.filter(({ id }) => !next.asked.some((each) => each.id === id)),
    ];
    setDraft({ ...next, preview: data, asked });
  }

  function cancel(): void {
    latest.current += 1;
    setDraft(null);
    setDone(null);
    setBusy(null);
    setFailure(null);
  }

  return {
    draft,
    done,
    busy,
    failure,
    cancel,
    async open(chosen) {
      cancel();
      if (chosen.size > FILE_BYTES_MAX) return setFailure(FILE_TOO_LARGE);
      const file = await toBase64(chosen);
      if (file === null) return setFailure(`${chosen.name} could not be opened. Choose it again.`);
      await load({ fileName: chosen.name, file, choices: {}, offset: 0, asked: [] });
    },
    async choose(choices) {
      if (!draft) return;
      // What was said of one sheet may be wrong for another.
      const kept = choices.sheet === undefined ? draft : { choices: {}, asked: [] };
      await load({ ...draft, asked: kept.asked, choices: { ...kept.choices, ...choices }, offset: 0 });
    },
    async turnTo(offset) {
      if (draft) await load({ ...draft, offset });
    },
    async commit() {
      if (!draft || busy) return;
      setBusy("importing");
      setFailure(null);
      const { file, choices, preview } = draft;
      const leaveOutRefused = preview.counts.refused > 0;
      const { data, error } = await change("commit_import", {
        file,
        choices,
        previewId: preview.previewId,
        leaveOutRefused,
      });
      if (error?.code === "CONFLICT") return load(draft, error.message);
      setBusy(null);
      if (error) return setFailure(error.message);
      setDraft(null);
      setDone(data);
    },
  };
}
