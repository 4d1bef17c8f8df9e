import { isOpenTo } from "@/lib/catalog/lessons";
import type { BuyerIdentity } from "@/lib/compose/types";
import { notFound, Refusal } from "@/lib/core/errors";
import { readPairRows, type Reader } from "./read-pairs";

const field = "requiredEndorsedPairId";

function refuse(reason: string, message: string): Refusal {
  return new Refusal("CONFLICT", message, { field, reason });
}

/** Refuses a pair that a person requires and that this buyer's answer may not learn from. */
export async function requirePair(
  reader: Reader,
  id: string | undefined,
  buyer: BuyerIdentity,
): Promise<void> {
  if (id === undefined) return;
  const [pair] = await readPairRows(reader, await reader.scope.db.pair.findMany({ where: { id } }));
  if (!pair) throw notFound("pair");
  if (!pair.endorsed) throw refuse("pair_not_endorsed", "That pair is not endorsed.");
  if (pair.teaching === "archived") throw refuse("material_archived", "That pair’s response is archived.");
  if (pair.teaching === "out_of_date")
    throw refuse("material_out_of_date", "That pair’s response is not in force today.");
  if (!isOpenTo(pair, buyer)) {
    throw refuse("confidential_to_another_advertiser", "That pair is confidential to another advertiser.");
  }
}
