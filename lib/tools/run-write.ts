import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { subjectTypeOf } from "@/lib/audit/describe";
import { digestOf } from "@/lib/core/canonical";
import { DAY_MS } from "@/lib/core/days";
import { invalidInput, keyReused, Refusal } from "@/lib/core/errors";
import { RESULT_ERASED } from "@/lib/db/erased-result";
import { nameSubject } from "@/lib/db/name-subject";
import { recordAudit } from "@/lib/db/record-audit";
import { idInput } from "./fields";
import type { Context, UseCase } from "./use-case";

const REPLAY_MS = 7 * DAY_MS;

interface Write {
  useCase: UseCase;
  action: string;
  args: Record<string, unknown>;
  input: unknown;
  clientRequestId: unknown;
  headerKey: string | undefined;
}

const keysInput = z
  .object({ clientRequestId: idInput.optional(), "Idempotency-Key": idInput.optional() })
  .refine((keys) => Object.values(keys).some(Boolean), {
    path: ["clientRequestId"],
    error: "A write needs one, or an Idempotency-Key header, so that a retry is recorded once",
  });

class KeyInUse extends Error {}

/** Every key that came with a call, and the one that its reply names. */
export function keysOf(clientRequestId: unknown, headerKey?: string): { keys: string[]; named: string } {
  const given = keysInput.safeParse({ clientRequestId, "Idempotency-Key": headerKey });
  if (!given.success) throw invalidInput(given.error);
  const keys = [...new Set(Object.values(given.data))].filter((key) => key !== undefined).sort();
  return { keys, named: given.data.clientRequestId ?? keys[0] ?? "" };
}

/** Runs a write at most once for its key, in one transaction with its idempotency record and audit entry. */
export async function runWrite(context: Context, write: Write): Promise<object> {
  const { useCase, action, input } = write;
  const { actor, now } = context;
  const { keys, named } = keysOf(write.clientRequestId, write.headerKey);
  const where = { caller: actor.personId, key: { in: keys } };
  const requestHash = digestOf([action, write.args]);
  const receipt = { clientRequestId: named };
  const timeout = useCase.write?.timeLimitMs;

  try {
    if (useCase.write?.preparesOnce && (await context.scope.db.idempotencyRecord.count({ where })) > 0)
      throw new KeyInUse();
    const work = (await useCase.write?.prepare?.(context, input)) ?? ((open) => useCase.run(open, input));
    return await context.scope.transaction(
      async (scope) => {
        const { storefrontId } = scope;
        const claim = { storefrontId, caller: actor.personId, requestHash, result: {} };
        const expiresAt = new Date(now.getTime() + REPLAY_MS);
        // Claimed first: a second call with this key waits here until this one commits or fails.
        const claimed = await scope.db.idempotencyRecord.createMany({
          data: keys.map((key) => ({ ...claim, key, expiresAt })),
          skipDuplicates: true,
        });
        if (claimed.count < keys.length) throw new KeyInUse();

        const doomedId = useCase.write?.deletes?.(input);
        const subjectName = doomedId && (await nameSubject(scope, subjectTypeOf(action, {}), doomedId));
        const output = useCase.output.parse(await work({ ...context, scope })) as object;
        const hidden = Object.fromEntries((useCase.write?.secrets ?? []).map((field) => [field, null]));
        await scope.db.idempotencyRecord.updateMany({ where, data: { result: { ...output, ...hidden } } });
        const { subjectId = "", details = {} } = useCase.write?.audit(input, output) ?? {};
        await recordAudit(scope, { by: actor, action, subjectId, subjectName, details }, now);
        return { ...output, ...receipt, idempotentReplay: false };
      },
      timeout === undefined ? undefined : { timeout },
    );
  } catch (error) {
    if (!(error instanceof KeyInUse)) throw error;
  }

  const records = await context.scope.db.idempotencyRecord.findMany({ where });
  if (!records[0] || records.some((record) => record.requestHash !== requestHash)) {
    throw keyReused();
  }
  const stored = records[0].result;
  if (isDeepStrictEqual(stored, RESULT_ERASED)) {
    const message = "This call was already made, and its answer has since been erased.";
    throw new Refusal("CONFLICT", message, { reason: "result_erased" });
  }
  const result = (await useCase.write?.replay?.(context, stored)) ?? stored;
  return { ...(result as object), ...receipt, idempotentReplay: true };
}
