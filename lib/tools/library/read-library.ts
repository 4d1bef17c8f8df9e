import { z } from "zod";
import { pageOutput, pagingFields } from "@/lib/catalog/edit/paging";
import { PAGE_SIZE_DEFAULT, PAGE_SIZE_MAX, pageInfo } from "@/lib/ledger/search/page";
import { rfpIdOf } from "@/lib/library/find-pair";
import { materialFilter, readMaterial, searchMaterials } from "@/lib/library/read-materials";
import { listPairs, readPair } from "@/lib/library/read-pairs";
import { materialRowShape, materialShape, pairRowShape, pairShape } from "@/lib/library/shapes";
import { idInput } from "../fields";
import { helpShape, withHelp } from "../help/search-help";
import { include, including, unavailableIncludes } from "../rfp/include";
import { paging } from "../rfp/search";
import { defineUseCase } from "../use-case";
import { readerOf } from "./reader";

export const searchMaterialsTool = defineUseCase({
  description: "The Library's documents and responses, newest first.",
  permission: "read",
  input: z.strictObject({
    kind: z.literal("material"),
    ...paging,
    query: paging.query.describe("Words that start words of the name or of the text"),
    offset: pagingFields.offset.describe("In place of a cursor"),
    filter: materialFilter.prefault({}),
  }),
  output: helpShape.extend({
    objects: pageInfo.extend({ kind: z.literal("material"), results: z.array(materialRowShape) }),
  }),
  run: async (context, search) =>
    withHelp(context, search, { kind: search.kind, ...(await searchMaterials(context.scope, search)) }),
});

export const getMaterialTool = defineUseCase({
  description: "One material: its text, its units and candidates, its file and the briefs that it answers.",
  permission: "read",
  input: z.strictObject({ kind: z.literal("material"), id: idInput, include }),
  output: z.object({ kind: z.literal("material"), object: materialShape, unavailableIncludes }),
  run: async (context, { kind, id, include }) => ({
    kind,
    ...including(await readMaterial(await readerOf(context), id), include),
  }),
});

export const listPairsTool = defineUseCase({
  description: "The briefs that have a response attached or have been endorsed, the last changed first.",
  permission: "read",
  input: z.strictObject({
    ...pagingFields,
    limit: z.int().min(1).max(PAGE_SIZE_MAX).default(PAGE_SIZE_DEFAULT),
    endorsed: z.boolean().optional(),
  }),
  output: pageOutput(pairRowShape),
  run: async (context, search) => listPairs({ ...(await readerOf(context)), actor: context.actor }, search),
});

export const getPairTool = defineUseCase({
  description: "A brief with its response, and what the pair teaches or would teach.",
  permission: "read",
  input: z
    .strictObject({ id: idInput.optional(), rfpId: idInput.optional() })
    .refine(({ id, rfpId }) => (id === undefined) !== (rfpId === undefined), "Give id or rfpId"),
  output: pairShape,
  run: async (context, { id = "", rfpId }) => readPair(await readerOf(context), rfpId ?? rfpIdOf(id)),
});
