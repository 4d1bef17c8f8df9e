import { notFound } from "@/lib/core/errors";
import type { Buyer } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";

export async function findBuyer(scope: Scope, buyerId: string): Promise<Buyer> {
  const buyer = await scope.db.buyer.findFirst({ where: { id: buyerId } });
  if (!buyer) throw notFound("buyer");
  return buyer;
}
