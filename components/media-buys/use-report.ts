import { useRef, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import { toBase64 } from "@/components/tools/files";
import { useChange } from "@/components/tools/use-change";
import type { ReportChoices } from "@/lib/media-buys/delivery/choices";
import { FILE_BYTES_MAX, FILE_TOO_LARGE } from "@/lib/sheets/sheet";
import type { ToolOutput } from "@/lib/tools/call-tool";

type Preview = ToolOutput<"preview_delivery_report">;

export interface ReportDraft {
  fileName: string;
  file: string;
  choices: ReportChoices;
  /** Every question so far, so that an answer can be changed. */
  asked: Preview["questions"];
  preview: Preview;
}

interface State {
  draft?: ReportDraft;
  done?: ToolOutput<"commit_delivery_report">;
  busy?: boolean;
  failure?: string;
}

export interface ReportLoad extends State {
  open(file: File): Promise<void>;
  choose(choices: ReportChoices): Promise<void>;
  commit(): Promise<void>;
  cancel(): void;
}

export function useReport(): ReportLoad {
  const [state, setState] = useState<State>({});
  const latest = useRef(0);
  const change = useChange();
  const { draft, busy } = state;

  /** A failure leaves `last` in place. Of two that overlap, only the later counts. */
  async function load(
    next: Omit<ReportDraft, "preview">,
    last?: ReportDraft,
    failure?: string,
  ): Promise<void> {
    const turn = (latest.current += 1);
    setState({ draft: last && { ...last, choices: next.choices }, busy: true });
    const { data, error } = await callTool("preview_delivery_report", {
      file: next.file,
      choices: next.choices,
    });
    if (turn !== latest.current) return;
    if (error) return setState({ draft: last, failure: error.message });
    const asked = [
      ...next.asked,
      ...data.questions.filter(({ id }) => !next.asked.some((each) => each.id === id)),
    ];
    setState({ draft: { ...next, asked, preview: data }, failure });
  }

  return {
    ...state,
    async open(chosen) {
      if (chosen.size > FILE_BYTES_MAX) return setState({ failure: FILE_TOO_LARGE });
      const file = await toBase64(chosen);
      if (file === null) return setState({ failure: `${chosen.name} could not be opened. Choose it again.` });
      await load({ fileName: chosen.name, file, choices: {}, asked: [] });
    },
    async choose(choices) {
      // What was said of one sheet may be wrong for another.
      if (draft)
        await load(
          { ...draft, choices: { ...(choices.sheet === undefined && draft.choices), ...choices } },
          draft,
        );
    },
    async commit() {
      if (!draft || busy) return;
      setState({ draft, busy: true });
      const { file, fileName, choices, preview } = draft;
      const { data, error } = await change("commit_delivery_report", {
        file,
        fileName,
        choices,
        previewId: preview.previewId,
        leaveOutRefused: true,
      });
      if (error?.code === "CONFLICT") return load(draft, draft, error.message);
      setState(error ? { draft, failure: error.message } : { done: data });
    },
    cancel() {
      latest.current += 1;
      setState({});
    },
  };
}
