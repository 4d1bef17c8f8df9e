import { z } from "zod";
import { sql, STOREFRONT } from "@/lib/db/scope";
import { defineUseCase } from "../use-case";

const steps = z.object({
  details: z.boolean(),
  inventory: z.boolean(),
  brief: z.boolean(),
  colleague: z.boolean(),
  buyer: z.boolean(),
});

export const getChecklist = defineUseCase({
  description: "Which steps of getting started are done, read from what the storefront holds.",
  permission: "administer",
  input: z.strictObject({}),
  output: z.object({ hidden: z.boolean(), done: steps }),
  async run({ scope, now }) {
    const [row] = await scope.query<z.infer<typeof steps> & { hidden: boolean }>(sql`
      SELECT checklist_hidden AS hidden,
        coalesce(cardinality(publisher_domains) > 0, false) AS details,
        EXISTS (SELECT 1 FROM bundle WHERE storefront_id = s.id) AS inventory,
        EXISTS (SELECT 1 FROM quote WHERE storefront_id = s.id) AS brief,
        (SELECT count(*) > 1 FROM membership WHERE storefront_id = s.id)
          OR EXISTS (SELECT 1 FROM invitation WHERE storefront_id = s.id AND state = 'open' AND expires_at > ${now})
          AS colleague,
        EXISTS (SELECT 1 FROM buyer_token WHERE storefront_id = s.id AND revoked_at IS NULL) AS buyer
      FROM storefront s WHERE id = ${STOREFRONT}`);
    return { hidden: row?.hidden ?? false, done: steps.parse(row) };
  },
});

export const hideChecklist = defineUseCase({
  description: "Takes the getting-started checklist off the ledger.",
  permission: "administer",
  input: z.strictObject({}),
  output: z.object({ storefrontId: z.string() }),
  write: { audit: (_, { storefrontId }) => ({ subjectId: storefrontId }) },
  async run({ scope }) {
    await scope.db.storefront.updateMany({ data: { checklistHidden: true } });
    return { storefrontId: scope.storefrontId };
  },
});
