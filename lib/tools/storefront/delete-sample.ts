import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { purgeStorefront } from "@/lib/db/purge-storefront";
import { sql, STOREFRONT } from "@/lib/db/scope";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const deleteSample = defineUseCase({
  description:
    "Deletes the sample storefront, from inside it, for good. Only this call's audit entry remains.",
  permission: "administer",
  input: z.strictObject({ storefrontId: idInput }),
  output: z.object({ storefrontId: z.string() }),
  write: { audit: ({ storefrontId }) => ({ subjectId: storefrontId }) },
  async run({ scope }, { storefrontId }) {
    const noted = await scope.query(sql`
      UPDATE installation SET sample_deleted = true FROM storefront s
      WHERE s.id = ${STOREFRONT} AND s.id = ${storefrontId} AND s.is_sample RETURNING 1 AS noted`);
    if (noted.length === 0) throw notFound("sample storefront");
    await purgeStorefront(scope);
    return { storefrontId };
  },
});
