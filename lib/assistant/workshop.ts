import type { Actor } from "@/lib/auth/permissions";
import type { Scope } from "@/lib/db/scope";
import type { CallTool, ToolServices } from "@/lib/tools/call-tool";

export interface AssistantServices extends Pick<
  ToolServices,
  "scopes" | "catalogs" | "jobs" | "outbound" | "modelOrigins" | "clock"
> {
  callTool: CallTool;
}

/** What the assistant works with for one person. The scope is for its own records, and for names. */
export interface Workshop extends AssistantServices {
  actor: Actor;
  scope: Scope;
}

export const BACKGROUND_JOB = "assistant_task";

/** A step that has been silent for this long has lost its process. */
export const STEP_LIMIT_MS = 120_000;
