import { z } from "zod";
import type { Task } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { releaseDueHolds } from "@/lib/holds/release-agent-answer";
import { completed, parseRequest, type Json } from "../envelope";
import { AdcpError } from "../errors";
import type { Visit } from "../visit";
import { describeTask, ownTasks, PROTOCOL, taskRequest } from "./task-view";

export const taskStatusRequest = taskRequest.extend({
  task_id: z.string().min(1).max(255),
  include_result: z.boolean().optional(),
});

export async function getTaskStatus(visit: Visit, args: Json): Promise<Json> {
  const request = parseRequest(taskStatusRequest, args);
  const { scope, catalogs, arrival } = visit;
  const where = { ...ownTasks(visit, request.account), id: request.task_id };
  let task = await scope.db.task.findFirst({ where });
  if (task?.type === "get_products" && task.status === "submitted") {
    await releaseDueHolds({ scope, catalogs, now: arrival.at }, { rfpId: task.subjectId });
    task = await scope.db.task.findFirst({ where });
  }
  // Another buyer's task gets the same answer as an invented one.
  if (!task)
    throw new AdcpError("REFERENCE_NOT_FOUND", "You have no task with this id.", { field: "task_id" });

  const ending =
    task.status === "completed" ? request.include_result && (await resultOf(scope, task)) : errorOf(task);
  return { ...completed({ protocol: PROTOCOL, ...ending }, args), ...describeTask(task) };
}

/** A held brief's answer is kept once, as its pass's artifact. */
async function resultOf(scope: Scope, task: Task): Promise<Json> {
  const stored = task.result as Json;
  if (typeof stored.turnId !== "string") return { result: completed(stored, {}) };
  const body = await scope.db.turnBody.findFirst({
    where: { turnId: stored.turnId },
    select: { response: true },
  });
  if (!body?.response) return { message: "The answer to this task is no longer kept. Send the brief again." };
  return { result: completed(JSON.parse(body.response) as Json, {}) };
}

function errorOf({ status, result }: Task): Json {
  const [error] = (result as { errors?: { code: string; message: string }[] } | null)?.errors ?? [];
  return status !== "submitted" && error ? { error: { code: error.code, message: error.message } } : {};
}
