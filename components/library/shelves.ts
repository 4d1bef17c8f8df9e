import { parseAsStringLiteral } from "nuqs/server";

/** The ways to narrow the list of materials. */
export const SHELVES = {
  all: { label: "All materials", filter: {} },
  responses: { label: "Responses", filter: { materialKind: "response" } },
  examples: { label: "Standalone examples", filter: { materialKind: "response", paired: false } },
  documents: { label: "Documents", filter: { materialKind: "document" } },
  archived: { label: "Archived", filter: { archived: true } },
} as const;
export type Shelf = keyof typeof SHELVES;

export const SHELF_VIEW = { show: parseAsStringLiteral(Object.keys(SHELVES) as Shelf[]).withDefault("all") };
