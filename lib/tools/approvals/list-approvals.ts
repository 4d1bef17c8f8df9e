import { z } from "zod";
import type { Approval } from "@/lib/approvals/approval";
import { notFound } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { approvalView, viewApprovals } from "./view";

const PAGE_SIZE_MAX = 100;

const input = z.strictObject({
  state: z.enum(["waiting", "decided"]).default("waiting"),
  /** Only these approvals. */
  ids: z.array(idInput).max(PAGE_SIZE_MAX).optional(),
  /** The id of the last approval on the page before. */
  cursor: idInput.optional(),
  limit: z.int().min(1).max(PAGE_SIZE_MAX).default(50),
});
type Input = z.output<typeof input>;

export const listApprovals = defineUseCase({
  description: "Lists what waits for approval, oldest first, or what has been decided, latest first.",
  permission: "read",
  input,
  output: z.object({ items: z.array(approvalView), nextCursor: z.string().nullable() }),
  async run(context, given) {
    const read = given.state === "waiting" ? readWaiting : readDecided;
    const found = await read(context.scope, { ...given, limit: given.limit + 1 });
    const items = await viewApprovals(context, found.slice(0, given.limit));
    return { items, nextCursor: found.length > items.length ? (items.at(-1)?.id ?? null) : null };
  },
});

export const countApprovals = defineUseCase({
  description: "Counts what waits for approval.",
  permission: "read",
  input: z.strictObject({}),
  output: z.object({ waiting: z.int() }),
  run: async ({ scope }) => ({ waiting: await scope.db.approval.count({ where: { state: "waiting" } }) }),
});

function readWaiting({ db }: Scope, { ids, cursor, limit }: Input): Promise<Approval[]> {
  return db.approval.findMany({
    where: { state: "waiting", id: { in: ids, gt: cursor } },
    orderBy: { id: "asc" },
    take: limit,
    include: { decision: true },
  });
}

async function readDecided({ db }: Scope, { ids, cursor, limit }: Input): Promise<Approval[]> {
  const last = cursor ? await db.decision.findFirst({ where: { approvalId: cursor } }) : undefined;
  if (last === null) throw notFound("approval");
  const decisions = await db.decision.findMany({
    where: {
      approvalId: { in: ids },
      ...(last && {
        decidedAt: { lte: last.decidedAt },
        NOT: { decidedAt: last.decidedAt, approvalId: { gte: last.approvalId } },
      }),
    },
    orderBy: [{ decidedAt: "desc" }, { approvalId: "desc" }],
    take: limit,
    include: { approval: true },
  });
  return decisions.map(({ approval, ...decision }) => ({ ...approval, decision }));
}
