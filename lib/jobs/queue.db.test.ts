import { beforeAll, expect, test, vi } from "vitest";
import { createScopes } from "@/lib/db/scope";
import { afterFile } from "@/lib/testing/after-file";
import { testDatabase } from "@/lib/testing/database";
import { createQueue } from "./queue";

let pool, scopes, scope;
beforeAll(async () => {
  const database = await testDatabase();
  [pool, scopes] = [database.pool, createScopes(database.prisma)];
  scope = scopes("store_1");
});

function kindOf(name, run = () => undefined) {
  const kind = { name, attempts: 3, retrySeconds: 100, timeLimitSeconds: 60, ran: [], gaveUp: [] };
  return Object.assign(kind, {
    run: async ({ storefrontId }, id) => void run(kind.ran.push(`${storefrontId} ${id}`)),
    giveUp: async (_, id) => void kind.gaveUp.push(id),
  });
}

async function startProcess(kind, options = {}) {
  const queue = createQueue(pool, scopes, [kind], options);
  afterFile(() => queue.stop());
  return { ...queue, enqueue: await queue.open() };
}

const jobsOf = async ({ name }) =>
  (
    await pool.query(
      "SELECT extract(epoch FROM start_after - now())::float AS wait FROM pgboss.job WHERE name = $1",
      [name],
    )
  ).rows;
const makeDue = () => pool.query("UPDATE pgboss.job SET start_after = now() - interval '1 second'");

test("two processes may install the queue at once, and then run each job once", async () => {
  const kind = kindOf("shared");
  const both = await Promise.all([startProcess(kind), startProcess(kind)]);
  const ids = Array.from({ length: 20 }, (_, n) => String(n));
  await Promise.all(ids.map((id, n) => scope.transaction((open) => both[n % 2].enqueue(open, kind, id))));
  await Promise.all(both.map((queue) => queue.drain()));
  expect(kind.ran.sort()).toEqual(ids.map((id) => `store_1 ${id}`).sort());
});

test("processes that start together can all add a new kind of job", async () => {
  for (let round = 0; round < 5; round += 1) {
    const kind = kindOf(`new_${round}`);
    const all = await Promise.all([1, 2, 3, 4].map(() => startProcess(kind)));
    await all[0].enqueue(scope, kind, "a");
    await Promise.all(all.map((queue) => queue.drain().then(queue.stop)));
    expect(kind.ran).toEqual(["store_1 a"]);
  }
});

test("a job commits or rolls back with its transaction, and starts with no poll", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  let started;
  const running = new Promise((resolve) => (started = resolve));
  const kind = kindOf("atomic", started);
  const queue = await startProcess(kind).finally(() => vi.useRealTimers());
  await queue.drain();
  const undone = scope.transaction(async (open) => {
    await queue.enqueue(open, kind, "undone");
    throw new Error("Changed its mind");
  });
  await expect(undone).rejects.toThrow("Changed its mind");
  await scope.transaction((open) => queue.enqueue(open, kind, "kept"));
  await running;
  await queue.drain();
  expect(kind.ran).toEqual(["store_1 kept"]);
  expect(await jobsOf(kind)).toEqual([]);
});

test("a failing job waits longer each time, and then gives up once", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const kind = kindOf("failing", () => {
    throw new Error("Not today");
  });
  const queue = await startProcess(kind);
  await scope.transaction((open) => queue.enqueue(open, kind, "a"));
  for (const [attempts, least] of [
    [1, 90],
    [2, 190],
  ]) {
    await queue.drain();
    expect([kind.ran.length, kind.gaveUp]).toEqual([attempts, []]);
    expect((await jobsOf(kind))[0].wait).toBeGreaterThan(least);
    await makeDue();
  }
  await queue.drain();
  expect([kind.ran.length, kind.gaveUp, await jobsOf(kind)]).toEqual([3, ["a"], []]);
  expect(log).toHaveBeenCalledTimes(3);
  log.mockRestore();
});

test.each([
  ["runs again", 0, ["store_1 a"], []],
  ["gives up if that was its last attempt", 2, [], ["a"]],
])("a job whose process died under it %s", async (_, retries, ran, gaveUp) => {
  const kind = kindOf(`orphan_${retries}`);
  const dead = await startProcess(kind);
  await dead.stop();
  await dead.enqueue(scope, kind, "a");
  await pool.query(
    "UPDATE pgboss.job SET state = 'active', started_on = now() - interval '1 hour', retry_count = $2 WHERE name = $1",
    [kind.name, retries],
  );
  const next = await startProcess(kind);
  await makeDue();
  await next.drain();
  expect([kind.ran, kind.gaveUp, await jobsOf(kind)]).toEqual([ran, gaveUp, []]);
});

test("a job that has only just started is taken up by a lone process, and left by one of several", async () => {
  const kind = kindOf("interrupted");
  const dead = await startProcess(kind);
  await dead.stop();
  await dead.enqueue(scope, kind, "a");
  await pool.query("UPDATE pgboss.job SET state = 'active', started_on = now() WHERE name = $1", [kind.name]);
  await makeDue();
  await (await startProcess(kind)).drain();
  expect(kind.ran).toEqual([]);
  await (await startProcess(kind, { alone: true })).drain();
  expect([kind.ran, await jobsOf(kind)]).toEqual([["store_1 a"], []]);
});
