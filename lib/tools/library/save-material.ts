import { z } from "zod";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";
import { insertRows } from "@/lib/ledger/insert-rows";
import { materialRows, reindexMaterial } from "@/lib/library/add-materials";
import { advertisersAnswered, ownerOf, revokeClearances } from "@/lib/library/confidentiality";
import { storeSource, requireNotErased } from "@/lib/library/material-source";
import { findMaterial } from "@/lib/library/read-materials";
import { nameOfPage } from "@/lib/library/sources/fetch-pages";
import { findFiled, readAnswer } from "@/lib/library/sources/read-answer";
import type { ReadSource } from "@/lib/library/sources/read-source";
import { NAME_MAX } from "@/lib/library/vocabulary";
import { idInput } from "../fields";
import { UPLOAD_LIMIT } from "../import/upload";
import { defineDispatcher, defineUseCase, type Context, type UseCase, type Work } from "../use-case";
import { metadataFields, type Metadata } from "./material-input";
import { audit, receipt, receiptShape as output, type Receipt } from "./material-receipt";
import { rateCardActions } from "./rate-card-actions";
import { sourceActions } from "./source-actions";
import { readDocumentSource, sourceInput } from "./source-input";
import { unitActions } from "./unit-actions";

function checkDays({ effectiveFrom, expiresAt }: Pick<Metadata, "effectiveFrom" | "expiresAt">): void {
  if (effectiveFrom && expiresAt && effectiveFrom > expiresAt) {
    throw new Refusal("VALIDATION_ERROR", "expiresAt: It is before effectiveFrom", { field: "expiresAt" });
  }
}

const ALREADY_FILED = "This answer is in the Library already, and is left as it was.";

const createInput = z.strictObject({ action: z.literal("create"), source: sourceInput, ...metadataFields });

async function prepare(outer: Context, input: z.output<typeof createInput>): Promise<Work<Receipt>> {
  const { action: _, source, metadata, ...beside } = input;
  const given = { ...metadata, ...beside };
  checkDays(given);
  let readIn: (scope: Scope) => Promise<ReadSource>;
  if (source.kind === "history") readIn = (scope) => readAnswer(scope, source.rfpId, source.turnId);
  else {
    const read = await readDocumentSource(outer, source);
    readIn = () => Promise.resolve(read);
  }
  return async ({ scope, actor, now }) => {
    await lockCatalog(scope);
    const read = await readIn(scope);
    const earlier = await findFiled(scope, read);
    if (earlier) return receipt(await findMaterial(scope, earlier), [ALREADY_FILED]);
    const { exchange, fetched = null } = read;
    const name = fetched
      ? nameOfPage(new URL(fetched.address))
      : `Answer to ${exchange?.advertiser ?? "a brief"}`;
    const about = {
      displayName: source.name ?? name.slice(0, NAME_MAX).toWellFormed(),
      visibility: "seller_private",
      advertiser: null,
      ...(exchange && { documentPurpose: "response" }),
      ...given,
      // An answer repeats its brief and its buyer's prices.
      ...(exchange && { visibility: "advertiser_confidential", advertiser: exchange.advertiser }),
    };
    const filed = {
      id: newId("material", now),
      fileId: await storeSource(scope, read, now),
      fetched,
      sourceRfpId: exchange?.id ?? null,
      advertiser: ownerOf(about, []),
      createdBy: actor.name,
      createdAt: now,
    };
    await insertRows(scope, [materialRows({ ...about, ...filed }, read.text, read.places)]);
    return receipt(await findMaterial(scope, filed.id), read.notices);
  };
}

const create = defineUseCase({
  description:
    "Files a document or a response in the Library, from pasted text, a file in base64, the web or the ledger.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input: createInput,
  output,
  write: { audit, prepare, preparesOnce: true },
  run: async (context, input) => (await prepare(context, input))(context),
});

const updateMetadata = defineUseCase({
  description: "Changes what is said of a material. What is left out stays.",
  permission: "sell",
  input: z.strictObject({ action: z.literal("update_metadata"), materialId: idInput, ...metadataFields }),
  output,
  write: {
    audit: ({ materialId, metadata, visibility = metadata?.visibility }) => ({
      subjectId: materialId,
      details: { visibility },
    }),
  },
  async run({ scope }, { action: _, materialId: id, metadata, ...beside }) {
    await lockCatalog(scope);
    const changes = Object.fromEntries(
      Object.entries({ ...metadata, ...beside }).filter(([, value]) => value !== undefined),
    ) as Metadata;
    const before = await findMaterial(scope, id);
    const material = { ...before, ...changes };
    checkDays(material);
    const advertiser = ownerOf(material, await advertisersAnswered(scope, id));
    await scope.db.material.updateMany({ where: { id }, data: { ...changes, advertiser } });
    const [was, is] = [before, material].map(({ visibility }) => visibility === "advertiser_confidential");
    const nowRateCard = material.documentType === "rate_card" && before.documentType !== "rate_card";
    if (was !== is || advertiser !== before.advertiser || nowRateCard) await revokeClearances(scope, id);
    if (changes.displayName) await reindexMaterial(scope, id, changes.displayName);
    return receipt(material);
  },
});

function shelve<Action extends "archive" | "restore">(
  action: Action,
  description: string,
): UseCase<z.ZodObject<{ action: z.ZodLiteral<Action>; materialId: typeof idInput }>, typeof output> {
  return {
    description,
    permission: "sell",
    input: z.strictObject({ action: z.literal(action), materialId: idInput }),
    output,
    write: { audit },
    async run({ scope, now }, input) {
      await lockCatalog(scope);
      const material = await findMaterial(scope, (input as { materialId: string }).materialId);
      if (action === "restore") await requireNotErased(scope, material);
      const { id, archivedAt } = material;
      const data = { archivedAt: action === "archive" ? (archivedAt ?? now) : null };
      await scope.db.material.updateMany({ where: { id }, data });
      return receipt(material);
    },
  };
}

export const saveMaterial = defineDispatcher({
  description: "Adds to the Library.",
  by: "action",
  cases: {
    create,
    update_metadata: updateMetadata,
    ...sourceActions,
    ...rateCardActions,
    ...unitActions,
    archive: shelve("archive", "Takes a material out of searches. Its pairs stay, and stop teaching."),
    restore: shelve("restore", "Brings an archived material back, with whatever its pairs teach."),
  },
});
