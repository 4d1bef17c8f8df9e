import { PROGRESS_TYPE, type Progress } from "@/lib/core/progress";
import type { Envelope, ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";
import { toolHeaders, UNREACHABLE } from "./call-tool";

interface Watching {
  /** Aborting it closes the connection, which stops the server's work. */
  signal?: AbortSignal;
  /** How much of the request has been sent, from 0 to 1. */
  onSent?(share: number): void;
  onProgress?(progress: Progress): void;
}

function parseLine(line = ""): Partial<Envelope<unknown> & { progress: Progress }> | null {
  try {
    return JSON.parse(line) as object | null;
  } catch {
    return null;
  }
}

/**
 * `callTool` for slow work. It never throws: after an abort it answers `UNREACHABLE`, so check the signal.
 * It uses XMLHttpRequest because `fetch` cannot tell how much it has sent.
 */
export function streamTool<Name extends ToolName, const Input extends ToolInput<Name>>(
  name: Name,
  input: Input,
  { signal, onSent, onProgress }: Watching = {},
): Promise<Envelope<ToolOutput<Name, Input>>> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve(UNREACHABLE);
    const request = new XMLHttpRequest();
    request.open("POST", `/api/browser/tools/${name}`);
    for (const header of Object.entries({ ...toolHeaders(), accept: PROGRESS_TYPE }))
      request.setRequestHeader(...header);
    request.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / total);
    request.onprogress = () => {
      const { progress } = parseLine(request.responseText.split("\n").at(-2)) ?? {};
      if (progress) onProgress?.(progress);
    };
    request.onloadend = () => {
      const last = parseLine(request.responseText.trimEnd().split("\n").at(-1));
      resolve(last?.data || last?.error?.message ? (last as Envelope<ToolOutput<Name, Input>>) : UNREACHABLE);
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(JSON.stringify(input));
  });
}
