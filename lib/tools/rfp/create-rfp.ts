import { z } from "zod";
import { channelsInput, enteredBrief, marketInput, toBrief } from "@/lib/brief/entered-brief";
import { party } from "@/lib/brief/party";
import { newRfpId } from "@/lib/ledger/ids";
import { insertRows } from "@/lib/ledger/insert-rows";
import { openExchange } from "@/lib/ledger/open-exchange";
import { ORIGINS, PURPOSES } from "@/lib/ledger/vocabulary";
import { ownerOf } from "@/lib/library/confidentiality";
import { findMaterial } from "@/lib/library/read-materials";
import { requirePair } from "@/lib/library/require-pair";
import { requireUnits } from "@/lib/library/units/reusable";
import { clearableText, idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { currentCatalog } from "../current-catalog";
import { composeSellerPass, passReceipt, passReceiptShape, requirements, strategyInput } from "./seller-pass";

const about = {
  buyer: party.optional(),
  advertiser: party.optional(),
  category: clearableText(255).optional(),
  market: marketInput.optional(),
  channels: channelsInput.optional(),
};

const origin = z.strictObject({
  kind: z
    .enum(ORIGINS)
    .refine((kind) => kind !== "inbound", "Only a buyer's own AdCP call is inbound. Use manual or uploaded"),
  ...about,
  presetId: z.string().max(255).optional(),
  sourceMaterialId: idInput.optional().describe("The material in the Library that the brief came from"),
  preset: z.looseObject(about).optional(),
  details: z.record(z.string(), z.unknown()).optional(),
});

export const createRfp = defineUseCase({
  description: "Starts an exchange from a brief that a person enters, and answers it. No buyer is contacted.",
  permission: "sell",
  input: z.strictObject({
    action: z.literal("create"),
    origin,
    purpose: z.enum(PURPOSES),
    request: enteredBrief,
    strategy: strategyInput,
    ...requirements,
  }),
  output: passReceiptShape,
  write: {
    audit: ({ origin, purpose }, { rfpId }) => ({
      subjectId: rfpId,
      details: { origin: origin.kind, purpose },
    }),
  },
  async run(context, { origin, purpose, request, strategy, requiredEndorsedPairId, requiredLibraryUnitIds }) {
    const {
      buyer = null,
      advertiser = null,
      category = null,
      market,
      channels,
    } = { ...origin.preset, ...origin };
    if (origin.sourceMaterialId)
      ownerOf(await findMaterial(context.scope, origin.sourceMaterialId), [advertiser]);
    const brief = toBrief(request, {
      ...(market && { countries: [market] }),
      ...(channels?.length && { channels }),
    });
    brief.ext = { ...(brief.ext as object | undefined), demand_inbox_origin: origin };
    const catalog = await currentCatalog(context);
    const sector = category ?? catalog.sectors.get(advertiser ?? "") ?? null;
    // A person who names the buyer vouches for it.
    const verified = (buyer ?? advertiser) !== null;
    const identity = { brand: advertiser, operator: buyer, verified, sector };
    await requirePair({ ...context, catalog }, requiredEndorsedPairId, identity);
    const pass = composeSellerPass(context, {
      rfpId: newRfpId(context.now),
      entered: request,
      brief,
      buyer: identity,
      catalog,
      strategy,
      requiredPairId: requiredEndorsedPairId,
      quotations: await requireUnits({ ...context, catalog }, requiredLibraryUnitIds, identity),
    });
    const provenance = {
      origin: origin.kind,
      purpose,
      sandbox: false,
      buyerId: null,
      buyer: null,
      accountId: null,
      advertiser,
      operator: buyer,
      verified,
      statedCategory: category,
      category: sector,
      enteredBy: context.actor.name,
      presetId: origin.presetId?.trim() || null,
      // A preset may be any object, so a location in another form is kept in the artifact alone.
      location: clearableText(255).safeParse(origin.preset?.location).data ?? null,
      sourceMaterialId: origin.sourceMaterialId ?? null,
    };
    await insertRows(context.scope, [openExchange(provenance, brief, pass)]);
    return passReceipt(pass);
  },
});
