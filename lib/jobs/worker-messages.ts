import type { Refusal } from "@/lib/core/errors";
import type { Progress } from "@/lib/core/progress";

export type { Progress };

export interface JobContext {
  onProgress(progress: Progress): void;
}

export interface JobRequest {
  job: string;
  input: unknown;
}

/** A refusal travels as its fields, since an error loses its class between threads. */
export type JobReply =
  | { progress: Progress }
  | { output: unknown }
  | { refusal: Pick<Refusal, "code" | "message" | "options"> }
  | { fault: unknown };
