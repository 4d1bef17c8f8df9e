import { TOPICS } from "@/lib/compose/words/topics";
import { phrases } from "@/lib/compose/words/tokens";
import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { seedCatalog } from "@/lib/sample/catalog/seed-catalog";
import { diceFor } from "@/lib/sample/history/dice";

const SUBJECTS = Object.values(TOPICS).map(({ words }) => phrases(words));
const ROWS_PER_INSERT = 1_000;

/** A new storefront with the sample's catalog, grown with variations of its bundles on other subjects and prices. */
export async function growCatalog(scope: Scope, size: number): Promise<void> {
  const { db, storefrontId: id } = scope;
  await db.storefront.create({ data: { id, slug: id, name: "Larkfield Media", createdAt: new Date() } });
  await seedCatalog(scope, new Date());
  const originals = await db.bundle.findMany({ orderBy: { id: "asc" } });
  const copies = Array.from({ length: size - originals.length }, (_, index) => {
    const { pick, roll, chance } = diceFor(`bundle ${index}`);
    const original = pick(originals);
    const subject = pick(pick(SUBJECTS));
    return {
      ...original,
      id: `copy_${index}`,
      name: `${original.name}, ${subject} ${index}`,
      tags: chance(0.5) ? [...original.tags, subject] : [subject],
      listPrice: original.listPrice?.times(Math.round(50 + roll() * 100)).dividedBy(100),
      monthlyImpressions: Math.round(roll() * 2e7),
    } as Prisma.BundleCreateManyInput;
  });
  for (let at = 0; at < copies.length; at += ROWS_PER_INSERT)
    await db.bundle.createMany({ data: copies.slice(at, at + ROWS_PER_INSERT) });
}
