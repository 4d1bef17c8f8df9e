import { sql, STOREFRONT } from "@/lib/db/scope";
import { describeFiles } from "@/lib/db/stored-file";
import { indexedWords } from "@/lib/library/add-materials";
import { idOfWords } from "@/lib/library/units/split-units";
import { checkPresence, compare, erasedAmong, groupedBy, haveSameWords, inBatches } from "./check";

const TEXT_BYTES = `(SELECT octet_length(text) FROM material_text t
  WHERE t.storefront_id = x.storefront_id AND t.material_id = x.id)`;

export const checkMaterials = inBatches(
  { table: "material", bytes: TEXT_BYTES },
  async (scope, ids, report) => {
    const materials = await scope.db.material.findMany({ where: { id: { in: ids } } });
    const found = await scope.query<{ id: string; text: string; words: string[] }>(sql`
    SELECT material_id AS id, text, tsvector_to_array(words) AS words FROM material_text
    WHERE storefront_id = ${STOREFRONT} AND material_id = ANY(${ids}::text[])`);
    const [texts, erased] = [groupedBy(found, "id"), await erasedAmong(scope, ids)];
    const files = await describeFiles(
      scope,
      materials.flatMap(({ fileId }) => fileId ?? []),
    );
    for (const { materialId, unitId, text } of await scope.db.reusableUnit.findMany({
      where: { materialId: { in: ids } },
    })) {
      checkPresence(report, `material ${materialId}`, "reusable unit", true, erased.has(materialId));
      if (idOfWords("unit", text) !== unitId)
        report(`material ${materialId}`, `${unitId} is not the words that were cleared`);
    }
    for (const { id, displayName, fileId } of materials) {
      const [record, [body]] = [`material ${id}`, texts(id)];
      checkPresence(report, record, "text", body !== undefined, erased.has(id));
      if (fileId) checkPresence(report, record, "file", files.has(fileId), erased.has(id));
      if (body && !haveSameWords(body.words, indexedWords(displayName, body.text).split(" ")))
        report(record, "its search words are not those of its name and text");
    }
  },
);

/** A pair is as its latest change left it. */
export const checkPairs = inBatches({ table: "pair", key: "rfp_id" }, async ({ db }, rfpIds, report) => {
  const where = { rfpId: { in: rfpIds } };
  const changes = groupedBy(await db.pairChange.findMany({ where, orderBy: { sequence: "desc" } }), "rfpId");
  for (const pair of await db.pair.findMany({ where })) {
    const [record, [latest]] = [`pair ${pair.id}`, changes(pair.rfpId)];
    if (!latest) {
      report(record, "no change of it is on record");
      continue;
    }
    const { sequence, materialId, turnId, confidential, bundleIds } = latest;
    const endorsed = latest.action === "endorse";
    const derived = { sequence, materialId, turnId, confidential, bundleIds, endorsed };
    compare(report, record, pair, { ...derived, ...(!endorsed && { subjects: {} }) });
  }
});
