import type { SubjectType } from "@/lib/audit/actions";
import type { Scope } from "./scope";

/** A scope, or the unscoped client of a change that is made before anyone is signed in. */
export type Tenant = Pick<Scope, "db" | "storefrontId">;

/** What people call the subject of an audit entry. Nothing, if it does not exist. */
export async function nameSubject(
  { db, storefrontId }: Tenant,
  type: SubjectType | null,
  id: string,
): Promise<string | undefined> {
  const one = { where: { storefrontId, id } };
  switch (type) {
    case "exchange": {
      const rfp = await db.rfp.findFirst({ ...one, select: { advertiser: true, buyer: true } });
      return rfp ? (rfp.advertiser ?? rfp.buyer ?? "an unnamed advertiser") : undefined;
    }
    case "media_buy":
      return (await db.mediaBuy.findFirst(one))?.advertiser;
    case "creative":
      return (await db.creative.findFirst(one))?.name;
    case "buyer":
      return (await db.buyer.findFirst(one))?.name;
    case "account":
      return namePair(await db.account.findFirst(one));
    case "terms":
      return namePair(await db.buyerTerms.findFirst(one));
    case "source":
      return (await db.source.findFirst(one))?.name;
    case "bundle":
      return (await db.bundle.findFirst(one))?.name;
    case "audience":
      return (await db.audience.findFirst(one))?.name;
    case "rate_card_entry":
      return (await db.rateCardEntry.findFirst(one))?.label;
    case "exchange_rate": {
      const rate = await db.exchangeRate.findFirst(one);
      return rate ? `${rate.fromCurrency} to ${rate.toCurrency}` : undefined;
    }
    case "marketing_item":
      return (await db.marketingItem.findFirst(one))?.title;
    case "playbook":
      return /^\d+$/.test(id) ? `version ${id} of the Playbook` : "the Playbook";
    case "catalog":
      return "the catalog";
    case "material":
      return (await db.material.findFirst(one))?.displayName;
    case "library":
      return "the Library";
    case "scenario":
      // Its title can quote a brief, and no erasure reaches the audit log.
      return "a simulator scenario";
    case "request":
      return "the requests desk";
    case "delivery":
      return "a delivery report";
    case "hold_rule":
      return "a hold rule";
    case "person": {
      const where = { storefrontId, personId: id };
      return (await db.membership.findFirst({ where, select: { person: { select: { name: true } } } }))
        ?.person.name;
    }
    case "invitation":
      return (await db.invitation.findFirst(one))?.email;
    case "api_key":
      return (await db.apiKey.findFirst(one))?.name;
    case "storefront":
      return (await db.storefront.findFirst({ where: { id: storefrontId } }))?.name;
    case "advertiser":
    case null:
      return id;
  }
}

function namePair(pair: { brand: string; operator: string } | null): string | undefined {
  return pair ? `${pair.brand || "any brand"} through ${pair.operator || "any operator"}` : undefined;
}
