import { once } from "node:events";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { scratchFolder } from "@/lib/testing/scratch-location";
import { runProgram, sharedDataDir, startProcess, type TestServer } from "./support/server";

const test = base.extend<{ folder: string; server: TestServer }>({
  folder: async ({}, use) => {
    const { dataDir, remove } = await scratchFolder();
    await use(dataDir);
    await remove();
  },
  server: async ({}, use) => {
    const server = await startProcess();
    await use(server);
    await server.stop();
  },
});

async function expectRefusal(args, env, pattern) {
  const { code, stdout, stderr } = await runProgram(args, env).exited;
  expect(stderr).toMatch(pattern);
  expect([code, stderr.trimEnd().split("\n").length]).toEqual([1, 1]);
  return stdout + stderr;
}

/** A port of our own, whose every connection is dropped. */
async function occupiedPort() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

test("prints its help and version, and refuses a misuse in one line", async () => {
  expect(await runProgram(["--help"]).exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--demo"),
  });
  expect((await runProgram(["--version"]).exited).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  await expectRefusal(["serv"], {}, /no command "serv"/);
  await expectRefusal(["serve", "--prot", "1"], {}, /Unknown option '--prot'/);
  await expectRefusal(["serve", "--port", "-1"], {}, /--port/);
  await expectRefusal(["reset-password", "a@b.example", "--demo"], {}, /--demo is not for reset-password/);
  await expectRefusal(["serve"], { OUTBOUND: "all" }, /OUTBOUND must be/);
});

test("refuses a port in use before it writes anything", async ({ folder }) => {
  const data = join(folder, "new");
  const port = await occupiedPort();
  await expectRefusal(["serve", "--data", data], { PORT: `${port}` }, `Port ${port} is already in use`);
  expect(existsSync(data)).toBe(false);
});

test("refuses a data folder that cannot be made", async ({ folder }) => {
  const file = join(folder, "file");
  writeFileSync(file, "");
  await expectRefusal(
    ["serve", "--port", "0", "--data", join(file, "data")],
    {},
    /Cannot use .*not a directory/,
  );
});

test("refuses an unreachable database without showing its password", async () => {
  const address = `127.0.0.1:${await occupiedPort()}`;
  const env = { DATABASE_URL: `postgresql://me:hunter2@${address}/inbox` };
  const output = await expectRefusal(
    ["serve", "--port", "0"],
    env,
    `Cannot connect to the database at ${address}`,
  );
  expect(output).not.toContain("hunter2");
});

test("offers a set-up link when empty, and stops cleanly on Ctrl-C", async ({ server }) => {
  expect(server.output).toContain(`${server.url}/`);

  // A terminal signals the whole process group.
  process.kill(-server.child.pid, "SIGINT");
  expect(await server.exited).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Stopped\.\n$/),
    stderr: "",
  });
  expect(existsSync(join(server.dataDir, "database/postmaster.pid"))).toBe(false);
});

test("keeps the sample's keys in a file that only its owner can read", () => {
  expect(statSync(join(sharedDataDir(), "demo-access.json")).mode & 0o777).toBe(0o600);
});

test("sends a browser from localhost to the public address, and forbids framing", async ({
  page,
  baseURL,
}) => {
  const response = await page.goto(baseURL.replace("127.0.0.1", "localhost"));
  expect(new URL(page.url()).origin).toBe(baseURL);
  expect(response.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
});
