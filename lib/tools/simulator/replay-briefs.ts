import { z } from "zod";
import { entryInput } from "@/lib/catalog/edit/entry-input";
import { recordIdInput } from "@/lib/catalog/edit/fields";
import { checkHintedBundles } from "@/lib/catalog/edit/hinted-bundles";
import { LIMITS } from "@/lib/catalog/edit/limits";
import { changeCatalog } from "@/lib/simulator/change-catalog";
import { replay, REPLAYED_MAX } from "@/lib/simulator/replay";
import { replayShape } from "@/lib/simulator/shapes";
import { rulesInput } from "../playbook/rules-input";
import { currentCatalog } from "../current-catalog";
import { defineUseCase } from "../use-case";

const ENTRIES_MAX = LIMITS["rate-card entries"];

const rateCard = z.strictObject({
  upsert: z
    .array(entryInput)
    .max(ENTRIES_MAX)
    .default([])
    .describe("Whole entries. An `id` replaces that entry"),
  remove: z.array(recordIdInput).max(ENTRIES_MAX).default([]),
});

export const replayBriefs = defineUseCase({
  description: `Which of the last ${REPLAYED_MAX} real briefs an unsaved rate card or Playbook would answer differently. It saves nothing.`,
  permission: "sell",
  input: z.strictObject({
    changes: z.strictObject({ rateCard: rateCard.optional(), playbookRules: rulesInput.optional() }),
  }),
  output: replayShape,
  async run(context, { changes }) {
    const { scope, now } = context;
    await checkHintedBundles(
      scope,
      changes.rateCard?.upsert ?? [],
      (index) => `changes.rateCard.upsert[${index}]`,
    );
    const saved = await currentCatalog(context);
    return replay(scope, saved, changeCatalog(saved, changes, now));
  },
});
