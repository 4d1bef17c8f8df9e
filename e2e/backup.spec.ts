import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { scratchLocation } from "@/lib/testing/scratch-location";
import { region } from "./support/adjust";
import { demoAccess, runProgram, startProcess } from "./support/server";
import { startSession } from "./support/sign-in";

const manifestOf = (zip) => JSON.parse(strFromU8(unzipSync(zip)["manifest.json"]));
const bearer = ({ apiKey }) => ({ headers: { authorization: `Bearer ${apiKey}` } });

test("an admin downloads the storefront from Settings, and a seller's key is refused", async ({
  page,
  request,
}) => {
  const as = (role) => demoAccess().people.find((person) => person.role === role);
  await startSession(page, as("admin"));
  await page.goto("/settings/storefront");
  const started = page.waitForEvent("download");
  await region(page, "Export").getByRole("link", { name: "Download" }).click();
  const download = await started;
  expect(download.suggestedFilename()).toMatch(/^sample-[\d-]+\.zip$/);
  expect(manifestOf(readFileSync(await download.path())).tables.rfp).toBeGreaterThan(0);

  expect((await request.get("/api/exports/storefront", bearer(as("seller")))).status()).toBe(403);
  expect((await request.get("/api/exports/storefront")).status()).toBe(401);
});

test("a running installation is backed up, and its restored copy serves the same records", async ({
  request,
}) => {
  const [source, target] = [await scratchLocation(process.env.E2E_SAMPLE_DIR), await scratchLocation()];
  const file = join(source.dataDir, "live.backup");
  const run = (command, { dataDir, url = "" }, argument = file) =>
    runProgram([command, argument, "--data", dataDir], { DATABASE_URL: url }).exited;
  const servers = [];
  try {
    servers.push(await startProcess({ demo: true, location: source }));
    const admin = demoAccess(source.dataDir).people.find(({ role }) => role === "admin");
    expect(await run("backup", source)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Backed up 1 storefront/),
    });
    expect(await run("restore", target)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Restored 1 storefront/),
    });
    servers.push(await startProcess({ location: target }));

    const [original, copy] = await Promise.all(
      servers.map(async ({ url }) => {
        const response = await request.get(`${url}/api/exports/storefront`, bearer(admin));
        return strFromU8(unzipSync(await response.body())["tables/rfp_turn.jsonl"]);
      }),
    );
    expect(original).toContain("response_artifact");
    expect(copy === original).toBe(true);

    // Whoever restored it may not know a password.
    const [path] = /\/[\w-]+\/reset_\S+/.exec((await run("reset-password", target, admin.email)).stdout);
    expect(await (await request.get(servers[1].url + path)).text()).toContain(admin.email);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await Promise.all([source.remove(), target.remove()]);
  }
});
