import { z } from "zod";
import { PAGE_SIZE_MAX } from "@/lib/ledger/search/page";
import { type Context, defineUseCase } from "../use-case";
import type { SectionSearch } from "./search-sections";
import { docSections, specSections } from "./sections";

const HELP_SOURCES = ["docs", "specs"] as const;
type HelpSource = (typeof HELP_SOURCES)[number];
const source = z.enum(["objects", ...HELP_SOURCES]);
type Source = z.infer<typeof source>;

const SECTIONS_DEFAULT = 10;

export const queryInput = z.string().max(1_000).optional();
export const sourcesInput = z
  .array(source)
  .max(3)
  .optional()
  .describe(
    "`objects` are your records, `docs` the documentation, and `specs` the tools and their arguments",
  );

const found = z.object({
  results: z.array(z.object({ id: z.string(), title: z.string(), text: z.string().describe("Markdown") })),
  total: z.int(),
});

/** What every search returns beside its objects. */
export const helpShape = z.object({
  sources: z.array(source).describe("Those that were searched"),
  docs: found.optional(),
  specs: found.optional(),
});

// Neither changes while the process runs, and most processes never search them.
const indexes: Partial<Record<HelpSource, SectionSearch>> = {};

async function searchIn({ describeTools }: Context, name: HelpSource): Promise<SectionSearch> {
  const { indexSections } = await import("./search-sections");
  return (indexes[name] ??= indexSections(
    name === "docs" ? await docSections() : specSections(describeTools()),
  ));
}

interface Asked {
  query?: string | undefined;
  sources?: Source[] | undefined;
}

async function searchHelp(
  context: Context,
  { query = "", sources = [] }: Asked,
  limit: number,
): Promise<z.infer<typeof helpShape>> {
  const help: z.infer<typeof helpShape> = { sources: [] };
  for (const name of HELP_SOURCES.filter((each) => sources.includes(each))) {
    const sections = (await searchIn(context, name))(query);
    help.sources.push(name);
    help[name] = { results: sections.slice(0, limit), total: sections.length };
  }
  return help;
}

/** The objects that a search found, with whichever other sources it asked for. */
export async function withHelp<Objects>(
  context: Context,
  search: Asked & { limit: number },
  objects: Objects,
): Promise<z.infer<typeof helpShape> & { objects: Objects }> {
  const help = await searchHelp(context, search, Math.min(search.limit, SECTIONS_DEFAULT));
  return { ...help, sources: ["objects", ...help.sources], objects };
}

export const searchHelpTool = defineUseCase({
  description: "Sections of the documentation, and tools with their arguments, the best match first.",
  permission: "read",
  input: z.strictObject({
    kind: z.literal("help"),
    query: queryInput.describe("Any words. With none, everything is listed"),
    sources: sourcesInput,
    limit: z.int().min(1).max(PAGE_SIZE_MAX).default(SECTIONS_DEFAULT).describe("For each source"),
  }),
  output: helpShape.extend({
    objectsUnavailable: z.string().optional().describe("Why `objects` was asked for and not searched"),
  }),
  run: async (context, { query, sources, limit }) => ({
    ...(await searchHelp(context, { query, sources: sources?.length ? sources : [...HELP_SOURCES] }, limit)),
    ...(sources?.includes("objects") && {
      objectsUnavailable: "Give the kind of object to search, such as rfp.",
    }),
  }),
});

/** A search that names docs or specs, and either no kind or not `objects`, is a search for help. */
export function asHelpSearch(given: Record<string, unknown>): Record<string, unknown> {
  const { kind, sources } = given;
  if (!Array.isArray(sources) || !HELP_SOURCES.some((each) => sources.includes(each))) return given;
  return kind === undefined || !sources.includes("objects") ? { ...given, kind: "help" } : given;
}
