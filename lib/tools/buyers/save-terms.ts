import { z } from "zod";
import { countriesInput } from "@/lib/catalog/edit/fields";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { deleteAtRevision, revisionInput } from "@/lib/catalog/edit/revision";
import { notFound } from "@/lib/core/errors";
import { clearableText, idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { partyDomain } from "./party-domain";
import { checkRevision, upsertRevisionInput } from "./revision";
import { percentInput, showTerms, TERMS_NOTES_MAX, termsOutput, upsertTerms } from "./terms";

const WHAT = "set of terms";

export const saveAdvertiserInstructions = defineUseCase({
  description:
    "Creates or changes the private terms of a brand, an operator or one pair. A null domain matches any, and a field that is left out keeps its value.",
  permission: "administer",
  input: z
    .strictObject({
      brandDomain: partyDomain.nullish(),
      operatorDomain: partyDomain.nullish(),
      discountPercent: percentInput.nullish(),
      notes: clearableText(TERMS_NOTES_MAX).optional(),
      countries: countriesInput
        .nullable()
        .transform((countries) => countries ?? [])
        .optional(),
      /** The record that the caller read, so that terms deleted and made again are not taken for it. */
      id: idInput.optional(),
      expectedRevision: upsertRevisionInput,
    })
    .refine((terms) => terms.brandDomain !== undefined || terms.operatorDomain !== undefined, {
      path: ["brandDomain"],
      error: "Name a brand, an operator or both. Send null for terms that every approved account gets.",
    }),
  output: z.object({ instructions: termsOutput, created: z.boolean() }),
  write: {
    audit: (_, { instructions: { id, notes, ...details } }) => ({ subjectId: id, details }),
  },
  async run(context, { brandDomain, operatorDomain, id, expectedRevision, ...changes }) {
    const pair = { brand: brandDomain ?? "", operator: operatorDomain ?? "" };
    await lockCatalog(context.scope);
    const before = await context.scope.db.buyerTerms.findFirst({ where: pair });
    if (id !== undefined && id !== before?.id) throw notFound(WHAT);
    checkRevision(WHAT, before, expectedRevision);
    return { instructions: showTerms(await upsertTerms(context, pair, changes)), created: !before };
  },
});

export const deleteAdvertiserInstructions = defineUseCase({
  description: "Deletes a set of terms. Prices already quoted stay as they are.",
  permission: "administer",
  input: z.strictObject({ id: idInput, expectedRevision: revisionInput.optional() }),
  output: z.object({ id: z.string() }),
  write: { audit: ({ id }) => ({ subjectId: id }), deletes: ({ id }) => id },
  async run({ scope }, { id, expectedRevision }) {
    await lockCatalog(scope);
    await deleteAtRevision(scope.db.buyerTerms, { what: WHAT, id, expectedRevision });
    return { id };
  },
});
