import type pg from "pg";
import { demoAccess, type DemoAccess } from "@/e2e/support/server";
import { createAssistant } from "@/lib/assistant/assistant";
import type { Actor } from "@/lib/auth/permissions";
import { newId } from "@/lib/core/ids";
import { openDatabase } from "@/lib/db/database";
import type { Scope } from "@/lib/db/scope";
import type { Services } from "@/lib/server/services";
import { afterFile } from "@/lib/testing/after-file";
import type { ScratchLocation } from "@/lib/testing/scratch-location";
import { createCallTool, type CallTool, type Envelope, type ToolName } from "@/lib/tools/call-tool";

/** What the benchmark uses of the tests' storefront, which the tools' fixtures are written for. */
export interface Shop {
  app: Services & { pool: pg.Pool };
  scope: Scope;
  actors: { admin: Actor };
  call(role: "admin", tool: ToolName, input: object): Promise<Envelope<unknown>>;
  task(name: string, args: object): Promise<{ status: string }>;
}

interface TestKit {
  testServer(options: object): Promise<Services>;
  testStorefront(options: object): Promise<Shop>;
}

/** Tests and their fixtures have no types, so they are loaded where the compiler does not follow. */
export const untyped = async <Module>(path: string): Promise<Module> => (await import(path)) as Module;

export function adminOf({ dataDir }: ScratchLocation): DemoAccess["people"][number] {
  const admin = demoAccess(dataDir).people.find(({ role }) => role === "admin");
  if (!admin) throw new Error("The sample has no admin.");
  return admin;
}

/** The sample storefront, served in this process until `endFile`. */
export async function openShop(location: ScratchLocation): Promise<Shop> {
  const { testServer, testStorefront } = await untyped<TestKit>("@/lib/testing/storefront");
  const database = await openDatabase(location);
  afterFile(database.close);
  const server = await testServer({ database });
  await server.jobs.open();
  const shop = await testStorefront({
    server,
    existing: await database.prisma.storefront.findFirstOrThrow(),
  });
  // The sample's own admin, since only the desk's owner may rule on a request.
  const { person } = await shop.scope.db.membership.findFirstOrThrow({
    where: { person: { email: adminOf(location).email } },
    include: { person: true },
  });
  shop.actors.admin = { ...shop.actors.admin, personId: person.id, name: person.name, email: person.email };
  return shop;
}

export function dataOf(tool: string, { data, error }: Envelope<unknown>): unknown {
  if (error) throw new Error(`${tool}: ${error.message}`);
  return data;
}

class Undo extends Error {}

/** Calls a tool as the admin and then undoes it, so that any call can be repeated on the same records. */
export async function rehearse(
  { app, scope, actors }: Shop,
  tool: ToolName,
  input: object,
): Promise<unknown> {
  let result: unknown;
  const work = async (open: Scope): Promise<never> => {
    const services = {
      ...app,
      scopes: () => open,
      clock: () => new Date(),
      outbound: "loopback" as const,
      modelOrigins: [],
    };
    const assistant = createAssistant(() => ({ ...services, callTool }), { alone: false });
    const callTool: CallTool = createCallTool({ ...services, assistant });
    result = dataOf(
      tool,
      await callTool(actors.admin, tool, input as never, { idempotencyKey: newId("bench") }),
    );
    throw new Undo();
  };
  await scope.transaction(work).catch((error: unknown) => {
    if (!(error instanceof Undo)) throw error;
  });
  return result;
}
