import type { Brief } from "@/lib/brief/brief";
import { budgetRange } from "@/lib/brief/entered-brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { endOfDay } from "@/lib/core/calendar";
import { digestOf } from "@/lib/core/canonical";
import { notFound, Refusal } from "@/lib/core/errors";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { storeFile } from "@/lib/db/stored-file";
import { identityOf } from "@/lib/ledger/buyer-identity";
import { newRfpId } from "@/lib/ledger/ids";
import { insertRows } from "@/lib/ledger/insert-rows";
import { arrivalAt, composePass } from "@/lib/ledger/make-pass";
import { openExchange, type Provenance } from "@/lib/ledger/open-exchange";
import { findSameDocument, type Fingerprint } from "./find-earlier";
import type { ConfirmedBuyer, ConfirmedFields } from "./shapes";

export interface Confirmation {
  original: { bytes: Uint8Array; name: string; mediaType: string };
  fingerprint: Fingerprint;
  ask: string;
  fields: ConfirmedFields;
  buyer: ConfirmedBuyer | null;
  /** The person says that it is another opportunity, though the document and the fields are the same. */
  asNew: boolean;
}

type Relationship = Required<
  Pick<Provenance, "buyerId" | "buyer" | "accountId" | "confirmedBrand" | "confirmedOperator" | "verified">
>;

async function relationshipOf(scope: Scope, given: ConfirmedBuyer | null): Promise<Relationship> {
  const { brand = null, operator = null, accountId = null } = given ?? {};
  if (accountId === null) {
    const parties = { confirmedBrand: brand, confirmedOperator: operator, verified: given !== null };
    return { ...parties, buyerId: null, buyer: null, accountId };
  }
  const account = await scope.db.account.findFirst({ where: { id: accountId }, include: { buyer: true } });
  if (!account) throw notFound("account");
  const refuse = (message: string): Refusal =>
    new Refusal("VALIDATION_ERROR", message, { field: "buyer.accountId" });
  if (account.status !== "approved" || account.sandbox || account.buyer.sandbox) {
    throw refuse("Only an approved account of a real buyer can be confirmed.");
  }
  if ((brand ?? account.brand) !== account.brand || (operator ?? account.operator) !== account.operator) {
    throw refuse(`That account is for ${account.brand} through ${account.operator}.`);
  }
  return {
    confirmedBrand: account.brand,
    confirmedOperator: account.operator,
    verified: true,
    buyerId: account.buyerId,
    buyer: account.buyer.name,
    accountId,
  };
}

function briefOf({ ask, fields }: Confirmation, { confirmedBrand }: Relationship): Brief {
  const { budget, flight, countries, channels } = fields;
  return {
    buying_mode: "brief",
    brief: ask,
    ...(confirmedBrand && { brand: { domain: confirmedBrand } }),
    filters: {
      ...(budget && { budget_range: budgetRange(budget.min, budget.max, budget.currency) }),
      ...(flight?.start && { start_date: flight.start }),
      ...(flight?.end && { end_date: flight.end }),
      ...(countries.length > 0 && { countries: [...new Set(countries)] }),
      ...(channels.length > 0 && { channels: [...new Set(channels)] }),
    },
    ext: { demand_inbox: { confirmed: fields } },
  };
}

/** Answers a confirmed brief and records it, unless the same one is there already. Call it inside a transaction. */
export async function recordUpload(
  { scope, actor, now }: { scope: Scope; actor: { name: string }; now: Date },
  catalog: Catalog,
  confirmation: Confirmation,
): Promise<{ rfpId: string; turnId: string; created: boolean }> {
  const { original, fingerprint, fields, asNew } = confirmation;
  const relationship = await relationshipOf(scope, confirmation.buyer);
  const fieldsDigest = digestOf([
    { ...fields, countries: fields.countries.toSorted(), channels: fields.channels.toSorted() },
    relationship.confirmedBrand,
    relationship.confirmedOperator,
  ]);
  // A second confirmation of this document waits here, and then finds the first.
  await scope.query(
    sql`SELECT 1 FROM pg_advisory_xact_lock(hashtext(${STOREFRONT} || ${fingerprint.textDigest}))`,
  );
  const same = asNew ? [] : await findSameDocument(scope, fingerprint);
  const existing = same.find((upload) => upload.fieldsDigest === fieldsDigest)?.rfp;
  if (existing) return { rfpId: existing.id, turnId: existing.latestTurnId, created: false };

  const parties = { ...relationship, advertiser: fields.advertiser, operator: fields.operator };
  const identity = identityOf(parties);
  const sector = fields.category ?? catalog.sectors.get(identity.brand ?? "") ?? null;
  const brief = briefOf(confirmation, relationship);
  const dayEnds = fields.respondBy === null ? null : endOfDay(fields.respondBy, catalog.storefront.timeZone);
  const rfpId = newRfpId(now);
  const pass = composePass(
    {
      rfpId,
      brief,
      request: brief,
      by: { author: actor.name, steered: false },
      arrival: arrivalAt(now),
      // The day's last second, so that it shows as that day.
      ...(dayEnds && { respondBy: new Date(dayEnds.getTime() - 1_000) }),
    },
    { buyer: { ...identity, sector }, catalog },
  );
  const provenance: Provenance = {
    ...parties,
    origin: "uploaded",
    purpose: "live",
    sandbox: false,
    statedCategory: fields.category,
    category: sector,
    enteredBy: actor.name,
  };
  await insertRows(scope, [openExchange(provenance, brief, pass)]);
  const { id: fileId } = await storeFile(scope, original, now);
  await scope.db.upload.create({
    data: { storefrontId: scope.storefrontId, rfpId, fileId, ...fingerprint, fieldsDigest },
  });
  return { rfpId, turnId: pass.turn.id, created: true };
}
