import { canonicalJson } from "@/lib/core/canonical";
import { digestOfText } from "@/lib/simulator/saved/digest";
import { compare, inBatches } from "./check";

export const checkScenarioRevisions = inBatches(
  { table: "scenario_revision", bytes: "octet_length(input)" },
  async ({ db }, ids, report) => {
    for (const revision of await db.scenarioRevision.findMany({ where: { id: { in: ids } } })) {
      compare(report, `scenario revision ${revision.id}`, revision, {
        inputDigest: digestOfText(revision.input),
      });
      const where = { revisionId: revision.id };
      for (const variant of await db.scenarioVariant.findMany({ where, include: { executions: true } })) {
        const overrideDigest = digestOfText(canonicalJson(variant.overrides));
        compare(report, `variant ${variant.id}`, variant, { overrideDigest });
        for (const run of variant.executions) {
          const outputDigest = run.decisionRecord && digestOfText(run.decisionRecord);
          compare(report, `execution ${run.id}`, run, { outputDigest });
        }
      }
    }
  },
);

export const checkPinnedCatalogs = inBatches(
  { table: "pinned_catalog", key: "digest", bytes: "octet_length(content)" },
  async ({ db }, digests, report) => {
    for (const pinned of await db.pinnedCatalog.findMany({ where: { digest: { in: digests } } }))
      compare(report, `pinned catalog ${pinned.version}`, pinned, { digest: digestOfText(pinned.content) });
  },
);
