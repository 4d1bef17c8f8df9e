import { can, forbidden, type Actor } from "@/lib/auth/permissions";
import { isRecord } from "@/lib/core/canonical";
import { checkJson } from "@/lib/core/check-json";
import { invalidInput, notFound, Refusal } from "@/lib/core/errors";
import type { BodyLimit } from "@/lib/core/http";
import { TOOLS } from "./registry";
import { keysOf, runWrite } from "./run-write";
import type { Context, Tool, UseCase } from "./use-case";

const BY_NAME = new Map<string, Tool>(Object.entries(TOOLS));

/** A larger body than usual is read only from someone who may use the tool that takes it. */
export function bodyLimitOf({ role }: Actor, name: string): BodyLimit | undefined {
  const tool = BY_NAME.get(name);
  const useCases = !tool ? [] : "cases" in tool ? Object.values(tool.cases) : [tool];
  return useCases.find(({ permission, bodyLimit }) => bodyLimit && can(role, permission))?.bodyLimit;
}

/** Finds the use case, checks the role and then the input, and runs it. A failure is thrown. */
export async function runTool(
  context: Context,
  name: string,
  sent: unknown,
  headerKey?: string,
): Promise<unknown> {
  const tool = BY_NAME.get(name);
  if (!tool) throw notFound("tool");
  if (!isRecord(sent)) throw new Refusal("VALIDATION_ERROR", "A tool's arguments are a JSON object.");
  const given = ("cases" in tool && tool.reword?.(sent)) || sent;
  const { useCase, action } = choose(name, tool, given);
  if (!can(context.actor.role, useCase.permission)) {
    throw new Refusal("FORBIDDEN", forbidden(context.actor.role));
  }

  checkJson(given);
  const { clientRequestId, ...args } = given;
  const input = useCase.input.safeParse(args);
  if (!input.success) throw invalidInput(input.error);
  const key = useCase.keyed && { requestKey: keysOf(clientRequestId, headerKey).named };
  if (!useCase.write) return useCase.output.parse(await useCase.run({ ...context, ...key }, input.data));
  return runWrite(context, { useCase, action, args, input: input.data, clientRequestId, headerKey });
}

function choose(
  name: string,
  tool: Tool,
  given: Record<string, unknown>,
): { useCase: UseCase; action: string } {
  if (!("cases" in tool)) return { useCase: tool, action: name };
  const chosen = Object.entries(tool.cases).find(([key]) => key === given[tool.by]);
  if (chosen) return { useCase: chosen[1], action: `${name}.${chosen[0]}` };
  const message = `${tool.by}: Expected one of ${Object.keys(tool.cases).join(", ")}`;
  throw new Refusal("VALIDATION_ERROR", message, { field: tool.by });
}
