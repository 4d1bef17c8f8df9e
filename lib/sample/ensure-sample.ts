import { readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { newId } from "@/lib/core/ids";
import { sha256 } from "@/lib/core/secrets";
import type { PrismaClient } from "@/lib/db/generated/client";
import { scopeTo } from "@/lib/db/scope";
import { SAMPLE_SLUG, seedSample, type DemoAccess } from "./seed-sample";

const SLOW_MACHINE = { timeout: 600_000 };

/** Adds the sample storefront if it is not there yet, and returns the lines that say how to sign in to it. */
export async function ensureSample(
  prisma: PrismaClient,
  dataDir: string,
  publicUrl: string,
): Promise<string[]> {
  const file = path.join(dataDir, "demo-access.json");
  if ((await prisma.installation.count({ where: { sampleDeleted: true } })) > 0) {
    await rm(file, { force: true });
    return [];
  }
  if ((await prisma.storefront.count({ where: { slug: SAMPLE_SLUG } })) === 0) {
    // One transaction, with the file written before it commits: a start that is killed leaves all or nothing.
    await scopeTo(prisma, newId("store")).transaction(async (scope) => {
      const access = await seedSample(scope, publicUrl, new Date());
      if (access) await write(file, access);
    }, SLOW_MACHINE);
  }

  const access = await readFile(file, "utf8")
    .then((text) => JSON.parse(text) as DemoAccess)
    .catch(() => null);
  const admin = access?.people[0];
  if (
    !access ||
    !admin ||
    (await prisma.apiKey.count({
      where: { keyHash: { in: access.people.map((person) => sha256(person.apiKey)) } },
    })) === 0
  ) {
    return [
      "The sample storefront's sign-in details are in demo-access.json, in the data folder that first added it.\n",
    ];
  }
  const adcpUrl = `${publicUrl}/api/adcp/${SAMPLE_SLUG}`;
  if (access.adcpUrl !== adcpUrl) await write(file, { ...access, adcpUrl });
  return [
    "Sign in to the sample storefront (invented data):",
    `  Email     ${admin.email}`,
    `  Password  ${admin.password}`,
    `  Its other people, API keys and buyers' tokens are in ${file}\n`,
  ];
}

async function write(file: string, access: DemoAccess): Promise<void> {
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, `${JSON.stringify(access, null, 2)}\n`, { mode: 0o600, flush: true });
  await rename(draft, file);
}
