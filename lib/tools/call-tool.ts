import type { z } from "zod";
import type { Actor } from "@/lib/auth/permissions";
import type { CatalogCache } from "@/lib/catalog/cache";
import type { Assistant } from "@/lib/conversations/assistant";
import { Refusal } from "@/lib/core/errors";
import type { Scopes } from "@/lib/db/scope";
import type { ModelRules } from "@/lib/intake/model/connected-model";
import type { Queue } from "@/lib/jobs/queue";
import type { Mailer } from "@/lib/mail/mailer";
import { failure, type Envelope } from "./envelope";
import type { TOOLS } from "./registry";
import { runTool } from "./run-tool";
import type { Context, Dispatcher, UseCase, Watching } from "./use-case";

export type { Envelope, ToolError } from "./envelope";

export type ToolName = keyof typeof TOOLS;

type CasesOf<Name extends ToolName> =
  (typeof TOOLS)[Name] extends Dispatcher<infer Cases> ? Cases[keyof Cases] : (typeof TOOLS)[Name];
/** zod types an object with no fields as one that can have none, which would rule out `clientRequestId`. */
type Arguments<Input> = string extends keyof Input ? object : Input;
type InputOf<Case> = Case extends UseCase<infer Input> ? Arguments<z.input<Input>> : never;
type Choice<Input> = Pick<Input, keyof Input & ("kind" | "action")>;
type OutputOf<Case, Input> =
  Case extends UseCase<infer Accepts, infer Output>
    ? Input extends Partial<Choice<Arguments<z.input<Accepts>>>>
      ? z.output<Output> & { idempotentReplay?: boolean }
      : never
    : never;

export type ToolInput<Name extends ToolName> = InputOf<CasesOf<Name>> & { clientRequestId?: string };
export type ToolOutput<Name extends ToolName, Input = ToolInput<Name>> = OutputOf<CasesOf<Name>, Input>;

/** The one door. It checks everything that it is given, whatever the types say, and never throws. */
export type CallTool = <Name extends ToolName, const Input extends ToolInput<Name>>(
  actor: Actor,
  name: Name,
  input: Input,
  options?: Watching & { idempotencyKey?: string | undefined },
) => Promise<Envelope<ToolOutput<Name, Input>>>;

export interface ToolServices extends ModelRules {
  scopes: Scopes;
  catalogs: CatalogCache;
  jobs: Queue;
  mailer: Mailer | null;
  assistant: Assistant;
  describeTools: Context["describeTools"];
  publicUrl: string;
  clock(): Date;
}

export function createCallTool({ scopes, clock, ...services }: ToolServices): CallTool {
  return async (actor, name, input, { idempotencyKey, ...watching } = {}) => {
    const context = { ...watching, ...services, actor, scope: scopes(actor.storefrontId), now: clock() };
    try {
      return { data: (await runTool(context, name, input, idempotencyKey)) as never, error: null };
    } catch (error) {
      const abandoned = watching.signal?.aborted && error === watching.signal.reason;
      return failure(abandoned ? new Refusal("BAD_REQUEST", "The caller hung up.") : error);
    }
  };
}
