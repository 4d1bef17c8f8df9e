import type { z } from "zod";
import type { Actor, Permission } from "@/lib/auth/permissions";
import type { CatalogCache } from "@/lib/catalog/cache";
import type { Assistant } from "@/lib/conversations/assistant";
import type { BodyLimit } from "@/lib/core/http";
import type { Progress } from "@/lib/core/progress";
import type { Scope } from "@/lib/db/scope";
import type { ModelRules } from "@/lib/intake/model/connected-model";
import type { Queue } from "@/lib/jobs/queue";
import type { Mailer } from "@/lib/mail/mailer";
import type { ToolDescription } from "./describe/describe-tools";

/** How a caller follows slow work. Quick work ignores both. */
export interface Watching {
  /** Aborts when the caller's connection closes. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Context extends Watching, ModelRules {
  actor: Actor;
  /** Inside a transaction, for a write. */
  scope: Scope;
  catalogs: CatalogCache;
  jobs: Pick<Queue, "open">;
  /** Null until the operator sets up mail. */
  mailer: Mailer | null;
  assistant: Assistant;
  describeTools(): ToolDescription[];
  /** The caller's key, for a `keyed` use case. */
  requestKey?: string;
  now: Date;
  publicUrl: string;
}

export type Work<Result> = (context: Context) => Promise<Result>;

/** One thing that a person can do. Pages and the HTTP API reach it only through the registry. */
export interface UseCase<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  description: string;
  permission: Permission;
  /** For one that takes more than the usual 1 MB. */
  bodyLimit?: BodyLimit;
  input: Input;
  output: Output;
  /** It changes only what the caller sees, and is safe to repeat, so it takes no key and is not audited. */
  personal?: true;
  /** A personal one that is not safe to repeat. It needs a key, and keeps its own record of it. */
  keyed?: true;
  /** Makes it a write: it runs in one transaction with its idempotency record and its audit entry. */
  write?: {
    /** The audit entry: the id of what changed, and details that hold no secret and no body. */
    audit(input: z.output<Input>, output: z.input<Output>): { subjectId: string; details?: object };
    /** The id of what it deletes, which the audit entry must name before it is gone. */
    deletes?(input: z.output<Input>): string;
    /** Nullable output fields that are shown once, and are null in a replay. */
    secrets?: readonly (keyof z.input<Output>)[];
    /** What a replay answers in place of the stored result, where the caller may have lost the right to it. */
    replay?(context: Context, stored: z.input<Output>): Promise<z.input<Output>>;
    /** For one whose transaction may need more than the usual minute. */
    timeLimitMs?: number;
    /** Does the slow part before the transaction opens, and returns the rest, which runs in place of `run`. */
    prepare?(context: Context, input: z.output<Input>): Promise<Work<z.input<Output>>>;
    /** A replay skips `prepare`, which calls another server or could now refuse. */
    preparesOnce?: true;
  };
  run(context: Context, input: z.output<Input>): Promise<z.input<Output>>;
}

/** A tool with several use cases, chosen by one argument, which each of their inputs declares as a literal. */
export interface Dispatcher<Cases extends Record<string, UseCase> = Record<string, UseCase>> {
  description: string;
  by: string;
  cases: Cases;
  /** Turns another way of asking for one of its cases into the usual one. */
  reword?(given: Record<string, unknown>): Record<string, unknown>;
}

export type Tool = UseCase | Dispatcher;

export function defineUseCase<Input extends z.ZodType, Output extends z.ZodType>(
  useCase: UseCase<Input, Output>,
): UseCase<Input, Output> {
  return useCase;
}

export function defineDispatcher<Cases extends Record<string, UseCase>>(
  tool: Dispatcher<Cases>,
): Dispatcher<Cases> {
  return tool;
}
