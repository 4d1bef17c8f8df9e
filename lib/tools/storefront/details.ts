import { z } from "zod";
import { nameInput, timeZoneInput } from "@/lib/auth/fields";
import { domainInput } from "@/lib/brief/domain-input";
import { Refusal } from "@/lib/core/errors";
import { currencyInput } from "@/lib/money/schema";
import { defineUseCase, type Context } from "../use-case";

const details = z.object({
  id: z.string(),
  revision: z.number(),
  name: z.string(),
  timeZone: z.string(),
  currency: z.string(),
  publisherDomains: z.array(z.string()),
  adjustmentLimit: z.number(),
  isSample: z.boolean(),
  adcpUrl: z.string(),
});
const output = z.object({ storefront: details });

async function read({ scope, publicUrl }: Context): Promise<z.infer<typeof output>> {
  const storefront = await scope.db.storefront.findFirstOrThrow();
  return { storefront: { ...storefront, adcpUrl: `${publicUrl}/api/adcp/${storefront.slug}` } };
}

export const getStorefront = defineUseCase({
  description: "The storefront's details and its AdCP address.",
  permission: "read",
  input: z.strictObject({}),
  output,
  run: read,
});

export const saveStorefront = defineUseCase({
  description: "Changes the storefront's details. Its address stays, and no price is converted.",
  permission: "administer",
  input: z.strictObject({
    expectedRevision: z.int32(),
    name: nameInput.optional(),
    timeZone: timeZoneInput.optional(),
    currency: currencyInput.optional(),
    adjustmentLimit: z
      .int("Expected a whole number from 1 to 50")
      .min(1)
      .max(50)
      .optional()
      .describe("Drafts and amendments for each exchange"),
    publisherDomains: z
      .array(domainInput)
      .max(100)
      .transform((domains) => [...new Set(domains)])
      .optional(),
  }),
  output,
  write: { audit: (changes, { storefront }) => ({ subjectId: storefront.id, details: changes }) },
  async run(context, { expectedRevision, ...changes }) {
    const { count } = await context.scope.db.storefront.updateMany({
      where: { revision: expectedRevision },
      data: { ...changes, revision: { increment: 1 } },
    });
    if (count > 0) return read(context);
    throw new Refusal("CONFLICT", "Someone else has changed these details since you opened them.", {
      reason: "stale_revision",
    });
  },
});
