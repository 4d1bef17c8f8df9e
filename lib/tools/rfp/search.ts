import { z } from "zod";
import { rowFilter } from "@/lib/ledger/search/filter";
import { FACET_FIELDS, listFacet } from "@/lib/ledger/search/list-facets";
import { viewpointOf } from "@/lib/ledger/search/needs";
import { PAGE_SIZE_DEFAULT, PAGE_SIZE_MAX, pageInfo } from "@/lib/ledger/search/page";
import { passFilter, searchPasses } from "@/lib/ledger/search/search-passes";
import { searchRows } from "@/lib/ledger/search/search-rows";
import { passSummaryShape, rowShape } from "@/lib/ledger/shapes";
import { SORT_FIELDS } from "@/lib/ledger/vocabulary";
import { helpShape, queryInput, sourcesInput, withHelp } from "../help/search-help";
import { defineUseCase } from "../use-case";

export const paging = {
  query: queryInput.describe("Words that start words of the brief or of a name"),
  limit: z.int().min(1).max(PAGE_SIZE_MAX).default(PAGE_SIZE_DEFAULT),
  cursor: z.string().max(4_000).optional(),
  sources: sourcesInput,
};

export const searchRfps = defineUseCase({
  description: "The ledger's rows, newest first unless sorted otherwise.",
  permission: "read",
  input: z.strictObject({
    kind: z.literal("rfp"),
    ...paging,
    filter: rowFilter.default({}),
    sort: z
      .strictObject({ field: z.enum(SORT_FIELDS), direction: z.enum(["asc", "desc"]) })
      .default({ field: "receivedAt", direction: "desc" }),
  }),
  output: helpShape.extend({
    objects: pageInfo.extend({ kind: z.literal("rfp"), results: z.array(rowShape) }),
  }),
  async run(context, search) {
    const { scope, actor, now } = context;
    const page = await searchRows(scope, search, await viewpointOf(scope, actor, now));
    return withHelp(context, search, { kind: search.kind, ...page });
  },
});

export const searchRfpTurns = defineUseCase({
  description: "Passes, newest first, without their artifacts.",
  permission: "read",
  input: z.strictObject({ kind: z.literal("rfp_turn"), ...paging, filter: passFilter.default({}) }),
  output: helpShape.extend({
    objects: pageInfo.extend({ kind: z.literal("rfp_turn"), results: z.array(passSummaryShape) }),
  }),
  async run(context, search) {
    const { scope, actor, now } = context;
    const page = await searchPasses(scope, search, await viewpointOf(scope, actor, now));
    return withHelp(context, search, { kind: search.kind, ...page });
  },
});

export const listRfpFacets = defineUseCase({
  description: "The values that one of the ledger's filters can take, 200 at most.",
  permission: "read",
  input: z.strictObject({ field: z.enum(FACET_FIELDS), prefix: z.string().trim().max(255).default("") }),
  output: z.object({ values: z.array(z.string()), hasMore: z.boolean() }),
  run: ({ scope }, { field, prefix }) => listFacet(scope, field, prefix),
});
