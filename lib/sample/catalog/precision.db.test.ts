import { beforeAll, expect, test } from "vitest";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { NOW } from "@/lib/compose/compose.fixture";
import { IMPORTED_BRIEFS, partOf, precisionOn, SAMPLE_BRIEFS } from "@/lib/compose/labelled/briefs.fixture";
import { IMPORTED_CATALOG } from "@/lib/compose/labelled/imported-catalog.fixture";
import { scopeTo } from "@/lib/db/scope";
import { testDatabase } from "@/lib/testing/database";
import { seedCatalog } from "./seed-catalog";

const sets = {
  sample: { briefs: SAMPLE_BRIEFS },
  imported: { briefs: IMPORTED_BRIEFS, catalog: IMPORTED_CATALOG },
};

beforeAll(async () => {
  const { prisma } = await testDatabase();
  await prisma.storefront.create({
    data: { id: "sample", slug: "sample", name: "Larkfield Media", createdAt: NOW },
  });
  await seedCatalog(scopeTo(prisma, "sample"), NOW);
  sets.sample.catalog = await loadCatalog(scopeTo(prisma, "sample"));
});

test("every label names a product of its catalog", () => {
  for (const { briefs, catalog } of Object.values(sets)) {
    const labels = briefs.flatMap(([, right]) => right.split(" ").filter(Boolean));
    expect(catalog.bundles.map(({ id }) => id)).toEqual(expect.arrayContaining(labels));
  }
});

// Each bar is just under the figure in docs/engine.md.
test.each([
  ["sample", "tuning", 0.95],
  ["sample", "held out", 0.83],
  ["imported", "tuning", 0.97],
  ["imported", "held out", 0.92],
])("on the %s catalog, the %s briefs have a precision of at least %d", (name, part, bar) => {
  const { precision, first } = precisionOn(sets[name].catalog, partOf(sets[name].briefs, part));
  expect(precision).toBeGreaterThanOrEqual(bar);
  expect(first).toBeGreaterThanOrEqual(bar);
});
