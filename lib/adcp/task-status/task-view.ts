import { accountRef, type Brief } from "@/lib/brief/brief";
import type { Prisma, Task } from "@/lib/db/generated/client";
import { z } from "zod";
import type { Json } from "../envelope";
import { identify } from "../identify";
import type { Visit } from "../visit";

export const PROTOCOL = "media-buy";

export const taskRequest = z.looseObject({
  account: accountRef.optional(),
  context: z.record(z.string(), z.unknown()).optional(),
});

/** The caller's own tasks. Naming an account leaves out those of the caller's other accounts. */
export function ownTasks({ caller }: Visit, account: Brief["account"]): Prisma.TaskWhereInput {
  if (!account) return { buyerId: caller.id };
  const { accountId } = identify({ account }, caller);
  return { buyerId: caller.id, OR: [{ accountId }, { accountId: null }] };
}

export function describeTask({ id, type, status, createdAt, updatedAt }: Omit<Task, "result">): Json {
  return {
    task_id: id,
    task_type: type,
    status,
    created_at: createdAt.toISOString(),
    updated_at: updatedAt.toISOString(),
    ...(status !== "submitted" && { completed_at: updatedAt.toISOString() }),
    has_webhook: false,
  };
}
