import { expect, test } from "vitest";
import { testStorefront } from "@/lib/testing/storefront";
import { loadCatalog } from "./load-catalog";

test("a reload keeps the bundles that did not change, and equals a fresh load", async () => {
  const { scope } = await testStorefront({ catalog: true });
  const first = await loadCatalog(scope);
  await scope.db.rateCardEntry.updateMany({ data: { label: "Renamed" } });
  expect((await loadCatalog(scope, first)).bundles).toBe(first.bundles);

  const [edited, removed] = await scope.db.bundle.findMany({ take: 2 });
  await scope.db.bundle.updateMany({
    where: { id: edited.id },
    data: { name: "Edited, with no new revision" },
  });
  await scope.db.bundle.deleteMany({ where: { id: removed.id } });
  await scope.db.bundle.create({ data: { ...removed, id: "added" } });
  const second = await loadCatalog(scope, first);
  expect(second).toEqual(await loadCatalog(scope));
  expect(
    second.bundles
      .filter((bundle) => !first.bundles.includes(bundle))
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["added", edited.id].sort());
});
