import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { v4 as uuid } from "uuid";
import { streamTool } from "@/components/tools/stream-tool";
import { Button } from "@/components/ui/button";
import { countOf } from "@/lib/brief/labels";
import type { Progress } from "@/lib/core/progress";
import type { ToolError } from "@/lib/tools/call-tool";
import { type EntryState, nameOf, type Source } from "./entry";
import { sourceInput } from "./source-input";

interface Step {
  words: string;
  /** From 0 to 1, when it is known. */
  share?: number;
}

export function sendingStep(share: number, next: string): Step {
  return share < 1 ? { words: `Uploading… ${Math.floor(share * 100)}%`, share } : { words: next };
}

export function readingStep({ done, total }: Progress): Step {
  return { words: `Reading… ${done} of ${countOf(total, "page")}`, share: done / total };
}

function refused({ code, message }: ToolError): EntryState {
  return { status: "refused", message, retry: code !== "VALIDATION_ERROR" && code !== "PAYLOAD_TOO_LARGE" };
}

async function read(source: Source, signal: AbortSignal, onStep: (step: Step) => void): Promise<EntryState> {
  const input = await sourceInput(source);
  if (input.error) return refused(input.error);
  const { data, error } = await streamTool("read_document", input.data, {
    signal,
    onSent: (share) => onStep(sendingStep(share, "Reading…")),
    onProgress: (progress) => onStep(readingStep(progress)),
  });
  return error ? refused(error) : { status: "read", read: data, requestId: uuid() };
}

interface ReadingProps {
  source: Source;
  /** False while it waits behind others. */
  started: boolean;
  onEnd: (state: EntryState) => void;
}

/** Has the server read a document. Taking this off the page stops the upload and the reading. */
export function Reading({ source, started, onEnd }: ReadingProps): ReactNode {
  const [step, setStep] = useState(sendingStep(0, ""));
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (!started) return;
    const reading = new AbortController();
    void read(source, reading.signal, setStep).then((state) => reading.signal.aborted || end(state));
    return () => reading.abort();
  }, [source, started]);

  const { words, share } = started ? step : { words: "Waiting for its turn", share: 0 };
  return (
    <div className="flex items-center gap-3">
      <div className="grid flex-1 gap-1.5">
        <p aria-hidden className="text-muted tabular-nums">
          {words}
        </p>
        <div
          role="progressbar"
          aria-label={nameOf(source)}
          aria-valuenow={share === undefined ? undefined : Math.floor(share * 100)}
          aria-valuetext={words}
          className="h-1 overflow-hidden rounded-full bg-line"
        >
          <div
            className={`h-full bg-accent transition-[width] ${share === undefined ? "animate-pulse opacity-50" : ""}`}
            style={{ width: `${(share ?? 1) * 100}%` }}
          />
        </div>
      </div>
      <Button
        size="sm"
        aria-label={`Cancel ${nameOf(source)}`}
        onClick={() => onEnd({ status: "cancelled" })}
      >
        Cancel
      </Button>
    </div>
  );
}
