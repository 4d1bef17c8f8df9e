import { parentPort } from "node:worker_threads";
import { Refusal } from "@/lib/core/errors";
import type { JobContext, JobReply, JobRequest } from "@/lib/jobs/worker-messages";

/** What `runInWorker` can run. Each job's libraries load when it is first asked for. */
const JOBS = {
  read_calendar: async () => (await import("@/lib/requests/calendar/expand-calendar")).expandCalendar,
  read_confirmed: async () => (await import("@/lib/intake/confirm/read-confirmed")).readConfirmed,
  read_document: async () => (await import("@/lib/intake/documents/read-and-recognise")).readAndRecognise,
  read_kit: async () => (await import("@/lib/intake/kits/read-kit")).readKit,
  read_material: async () => (await import("@/lib/library/sources/read-material-file")).readMaterialFile,
  read_messages: async () => (await import("@/lib/requests/read/read-source")).readSource,
  render: async () => (await import("@/lib/exports/render/render-in-thread")).renderInThread,
};

type Jobs = { [Name in keyof typeof JOBS]: Awaited<ReturnType<(typeof JOBS)[Name]>> };

declare module "@/lib/jobs/run-in-worker" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface WorkerJobs extends Jobs {}
}

// Libraries remark on broken files, which would spoil a command's output. Faults travel as replies.
if (parentPort) process.stdout.write = process.stderr.write = () => true;

const reply = (message: JobReply): void => parentPort?.postMessage(message);

parentPort?.on("message", async ({ job, input }: JobRequest) => {
  try {
    const run: (input: never, context: JobContext) => unknown = await JOBS[job as keyof Jobs]();
    reply({ output: await run(input as never, { onProgress: (progress) => reply({ progress }) }) });
  } catch (error) {
    if (!(error instanceof Refusal)) return reply({ fault: error });
    reply({ refusal: { code: error.code, message: error.message, options: error.options } });
  }
});
