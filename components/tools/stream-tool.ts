import { PROGRESS_TYPE, type Progress } from "@/lib/core/progress";
import type { Envelope, ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";
import type { Watching } from "@/lib/tools/use-case";
import { postTool, UNREACHABLE } from "./call-tool";

/** `callTool` for slow work. An abort stops the server's work too, and answers `UNREACHABLE`: it never throws. */
export async function streamTool<Name extends ToolName, const Input extends ToolInput<Name>>(
  name: Name,
  input: Input,
  { signal, onProgress }: Watching = {},
): Promise<Envelope<ToolOutput<Name, Input>>> {
  try {
    const { body } = await postTool(name, input, { accept: PROGRESS_TYPE, signal });
    for await (const line of body ? linesOf(body) : []) {
      const message = JSON.parse(line) as Envelope<ToolOutput<Name, Input>> | { progress: Progress };
      if ("progress" in message) onProgress?.(message.progress);
      else return message.data || message.error?.message ? message : UNREACHABLE;
    }
    return UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

async function* linesOf(body: NonNullable<Response["body"]>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
