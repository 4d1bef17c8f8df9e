import type { Actor } from "@/lib/auth/permissions";
import { routeMessage } from "@/lib/assistant/route/route-message";
import { newId } from "@/lib/core/ids";
import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { Services } from "@/lib/server/services";
import type { BenchDatabase } from "./support/databases";
import { median, printTable, ratio, timed } from "./support/figures";
import { addStorefront, withServices } from "./support/services";

const [SHORT, LONG] = [10, 1_000];
const ROUNDS = 21;

/** One message in three opens a topic, and two in three start a task. */
const TALK = ["Show me this quarter's losses in automotive", "Export them", "Thanks!"];
const TIMED = {
  "Three steps": "Show me last month's wins, export them, and remind me on Friday to call the agency",
  "Try again": "Try again",
  "Go back": "Go back to the podcast briefs",
};

/** A conversation made of real messages. Its first topic is the one to go back to. */
async function converse({ callTool }: Services, actor: Actor): Promise<string> {
  let conversationId: string | null = null;
  for (let place = 0; place < SHORT; place += 1) {
    const text = place === 0 ? "Show me the podcast briefs" : (TALK[(place - 1) % TALK.length] ?? "");
    const input: { text: string; conversationId: string | null } = { text, conversationId };
    const { data, error } = await callTool(actor, "send_message", input, { idempotencyKey: newId("bench") });
    if (error) throw new Error(error.message);
    conversationId = data.conversationId;
  }
  return conversationId ?? "";
}

/** Repeats all but the first message, with their threads and tasks, until there are `length`. */
async function grow({ db }: Scope, length: number): Promise<void> {
  const after = { orderBy: { id: "asc" }, skip: 1 } as const;
  const messages = await db.chatMessage.findMany(after);
  const stored = [messages, await db.chatThread.findMany(after), await db.assistantTask.findMany(after)];
  const ids = stored.flat().map(({ id }) => id);
  for (let count = SHORT; count < length; count += messages.length) {
    const renamed = ids.reduce(
      (json, id) => json.replaceAll(id, newId(id.slice(0, id.indexOf("_")))),
      JSON.stringify(stored),
    );
    const [said, threads, tasks] = JSON.parse(renamed) as [
      Prisma.ChatMessageCreateManyInput[],
      Prisma.ChatThreadCreateManyInput[],
      Prisma.AssistantTaskCreateManyInput[],
    ];
    await db.chatMessage.createMany({ data: said.map((message) => ({ ...message, key: message.id })) });
    await db.chatThread.createMany({ data: threads });
    await db.assistantTask.createMany({ data: tasks });
  }
  if ((await db.chatMessage.count()) !== length) throw new Error("The conversation has the wrong length.");
}

/** Routing should take as long after 1,000 messages as after 10. The two are timed in turns. */
export async function benchAssistant(databases: BenchDatabase[]): Promise<void> {
  const rows: Record<string, string | number>[] = [];
  for (const database of databases) {
    await withServices(database, async (services) => {
      async function router(length: number): Promise<(text: string) => Promise<unknown>> {
        const actor = await addStorefront(services);
        const scope = services.scopes(actor.storefrontId);
        const id = await converse(services, actor);
        await grow(scope, length);
        const conversation = await scope.db.conversation.findFirstOrThrow({ where: { id } });
        const rules = { outbound: "loopback", modelOrigins: [] } as const;
        return (text) =>
          routeMessage({ ...services, ...rules, clock: () => new Date(), actor, scope }, conversation, text);
      }
      const [short, long] = [await router(SHORT), await router(LONG)];
      for (const [name, text] of Object.entries(TIMED)) {
        const [few, many]: [number[], number[]] = [[], []];
        while (few.length < ROUNDS) {
          few.push(await timed(() => short(text)));
          many.push(await timed(() => long(text)));
        }
        rows.push({
          Message: `${name}, ${database.name}`,
          "After 10, ms": median(few).toFixed(1),
          "After 1,000, ms": median(many).toFixed(1),
          Ratio: ratio(median(many), median(few)),
        });
      }
    });
  }
  printTable("The assistant's routing, as a conversation grows", rows);
}
