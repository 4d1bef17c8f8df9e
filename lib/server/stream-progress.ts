import { PROGRESS_TYPE, type Progress } from "@/lib/core/progress";
import type { Envelope } from "@/lib/tools/envelope";

/** Progress travels on the call's own connection, so no process has to know of another's work. */
export function streamProgress(
  call: (onProgress: (progress: Progress) => void) => Promise<Envelope<unknown>>,
): Response {
  let open = true;
  const lines = new ReadableStream<string>({
    async start(stream) {
      const send = (line: object): void => {
        if (open) stream.enqueue(`${JSON.stringify(line)}\n`);
      };
      send(await call((progress) => send({ progress })));
      if (open) stream.close();
      open = false;
    },
    cancel() {
      open = false;
    },
  });
  return new Response(lines.pipeThrough(new TextEncoderStream()), {
    // Compression, ours or a proxy's, would hold the lines back.
    headers: {
      "content-type": PROGRESS_TYPE,
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
