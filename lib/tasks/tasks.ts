import { newId } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";

export type TaskType = "get_products" | "create_media_buy" | "update_media_buy";
export type FinalStatus = "completed" | "rejected" | "failed" | "canceled";

interface NewTask {
  buyerId: string;
  /** The approved account that the request acted for. */
  accountId?: string | null;
  type: TaskType;
  subjectId: string;
  /** A result that is ready now. The buyer sees none of it until the task is finished. */
  result?: object;
}

export async function openTask(scope: Scope, task: NewTask, now: Date): Promise<string> {
  const id = newId("task", now);
  const { storefrontId } = scope;
  await scope.db.task.createMany({
    data: { ...task, storefrontId, id, status: "submitted", createdAt: now, updatedAt: now },
  });
  return id;
}

/**
 * Ends a task once, and says whether this call did. The buyer reads `result`: for a completed task it is
 * the body of the reply that the request would have had, and for any other, `{errors: [{code, message}]}`.
 */
export async function finishTask(
  scope: Scope,
  id: string,
  { status, result }: { status: FinalStatus; result?: object | undefined },
  now: Date,
): Promise<boolean> {
  const { count } = await scope.db.task.updateMany({
    where: { id, status: "submitted" },
    data: { status, updatedAt: now, ...(result && { result }) },
  });
  return count > 0;
}
