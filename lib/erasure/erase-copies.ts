import type { Block } from "@/lib/conversations/blocks";
import type { TaskState } from "@/lib/conversations/vocabulary";
import { RESULT_ERASED } from "@/lib/db/erased-result";
import type { Prisma } from "@/lib/db/generated/client";
import { raw, sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { changeMemory, dropEmptySubjects } from "@/lib/memory/records";
import { eraseScenarios, revisionsOf } from "./erase-scenarios";
import type { Documents } from "./find-documents";
import { quoting, type Quotes } from "./quotes";
import type { Copies } from "./shapes";

const ERASED = "Erased";
const REPLY: Block[] = [
  { kind: "text", text: "This reply was removed when a brief’s documents were erased." },
];
const ended = (state: unknown): TaskState => (state === "DONE" ? "DONE" : "CANCELLED");

const SAID = { id: true, text: true } as const;
const ASKED = { id: true, request: true, carried: true, steps: true } as const;
const SHOWING = { chat_message: "blocks, offers", assistant_task: "steps" };

/** The ids by which a reply or a stored result can name the documents. */
function idsIn({ rfpId, passIds, materials, marketingIds, requestIds }: Documents): string[] {
  return [rfpId, ...passIds, ...materials.map(({ id }) => id), ...marketingIds, ...requestIds];
}

/** A filter for the rows that show one of these records. A reply that shows a row links to it. */
async function naming(
  scope: Scope,
  table: keyof typeof SHOWING,
  ids: string[],
): Promise<{ id: { in: string[] } }> {
  const found = await scope.query<{ id: string }>(sql`
    SELECT id FROM ${raw(table)}
    WHERE storefront_id = ${STOREFRONT} AND concat(${raw(SHOWING[table])}) ~ ${ids.join("|")}`);
  return { id: { in: found.map(({ id }) => id) } };
}

/** What `eraseCopies` would change. */
export async function countCopies(scope: Scope, documents: Documents, quotes: Quotes): Promise<Copies> {
  const { db } = scope;
  const ids = idsIn(documents);
  const said = await quoting(quotes, (page) => db.chatMessage.findMany({ ...page, select: SAID }));
  const asked = await quoting(quotes, (page) => db.assistantTask.findMany({ ...page, select: ASKED }));
  const select = { conversationId: true } as const;
  const inChats = [
    ...(await db.chatMessage.findMany({
      select,
      where: { OR: [said, await naming(scope, "chat_message", ids)] },
    })),
    ...(await db.assistantTask.findMany({
      select,
      where: asked,
    })),
    ...(await db.chatThread.findMany({
      select,
      where: await quoting(quotes, (page) => db.chatThread.findMany(page)),
    })),
  ];
  return {
    chats: new Set(inChats.map(({ conversationId }) => conversationId)).size,
    notes: (await quoting(quotes, (page) => db.memoryNote.findMany(page))).id.in.length,
    reminders: (await quoting(quotes, (page) => db.reminder.findMany(page))).id.in.length,
    scenarioRevisions: await db.scenarioRevision.count({
      where: await revisionsOf(scope, documents, quotes),
    }),
  };
}

/** Erases what was copied out of the documents: whatever names them, and whatever quotes them. */
export async function eraseCopies(scope: Scope, documents: Documents, quotes: Quotes): Promise<void> {
  const ids = idsIn(documents);
  // First, so that a task which only showed the exchange keeps its request.
  await eraseReplies(scope, ids);
  await eraseQuotesInChats(scope, quotes);
  await eraseScenarios(scope, documents, quotes);
  const forgotten = await eraseNotes(scope, quotes);
  // The record stays, so that a retry of the call does not make it again.
  await scope.query(sql`
    UPDATE idempotency_record SET result = ${JSON.stringify(RESULT_ERASED)}::jsonb
    WHERE storefront_id = ${STOREFRONT} AND result::text ~ ${[...ids, ...forgotten].join("|")}`);
}

async function eraseQuotesInChats({ db }: Scope, quotes: Quotes): Promise<void> {
  const said = await quoting(quotes, (page) => db.chatMessage.findMany({ ...page, select: SAID }));
  const messages = await db.chatMessage.findMany({
    where: said,
    select: { taskId: true, conversationId: true },
  });
  const asked = await quoting(quotes, (page) => db.assistantTask.findMany({ ...page, select: ASKED }));
  const where = { OR: [asked, { id: { in: messages.flatMap(({ taskId }) => taskId ?? []) } }] };
  const tasks = await db.assistantTask.findMany({ where, select: { id: true, threadId: true } });
  const threads = await quoting(quotes, (page) => db.chatThread.findMany(page));
  await db.assistantTask.deleteMany({ where });
  await db.chatMessage.deleteMany({ where: said });
  await db.chatMessage.updateMany({
    where: { taskId: { in: tasks.map(({ id }) => id) } },
    data: { taskId: null, blocks: REPLY, offers: [] },
  });
  await db.chatThread.updateMany({
    where: { OR: [threads, { messageId: said.id }, { id: { in: tasks.map(({ threadId }) => threadId) } }] },
    data: { topic: ERASED, requests: [ERASED], words: [], carried: {} },
  });
  await db.conversation.updateMany({
    where: { id: { in: messages.map(({ conversationId }) => conversationId) } },
    data: { title: ERASED },
  });
}

async function eraseReplies(scope: Scope, ids: string[]): Promise<void> {
  const { db } = scope;
  await db.chatMessage.updateMany({
    where: await naming(scope, "chat_message", ids),
    data: { blocks: REPLY, offers: [] },
  });
  for (const { id, state, steps } of await db.assistantTask.findMany({
    where: await naming(scope, "assistant_task", ids),
  })) {
    const emptied = (steps as Prisma.JsonObject[]).map(({ proposed, ...step }, place) => ({
      ...step,
      state: ended(step.state),
      reason: null,
      blocks: place === 0 ? REPLY : [],
    }));
    // The new version stops a runner that has yet to save what it read.
    const data = { state: ended(state), steps: emptied, version: { increment: 1 } };
    await db.assistantTask.updateMany({ where: { id }, data });
  }
}

/** Notes, reminders and their notices. Returns the ids of those that it deleted. */
function eraseNotes(outer: Scope, quotes: Quotes): Promise<string[]> {
  return changeMemory(outer, async (scope) => {
    const { db } = scope;
    const notes = await quoting(quotes, (page) => db.memoryNote.findMany(page));
    await db.memoryNote.deleteMany({ where: notes });
    await dropEmptySubjects(scope);
    const reminders = await quoting(quotes, (page) => db.reminder.findMany(page));
    await db.reminder.deleteMany({ where: reminders });
    // No other kind of notice holds what a person wrote.
    const due = await quoting(quotes, (page) =>
      db.notice.findMany({ ...page, where: { ...page.where, kind: "reminder" } }),
    );
    await db.notice.updateMany({ where: due, data: { sentence: "A reminder, since erased" } });
    return [...notes.id.in, ...reminders.id.in];
  });
}
