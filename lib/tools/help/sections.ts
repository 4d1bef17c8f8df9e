import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isRecord } from "@/lib/core/canonical";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import type { ToolDescription } from "../describe/describe-tools";

export interface Section {
  /** `docs/ledger.md#views`, or `save_rfp.create`. */
  id: string;
  title: string;
  text: string;
  /** Searched, and not returned. */
  keywords?: string;
}

const HEADING = /^#+ (.+)/;

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

/** A page of Markdown, cut at each heading. */
function sectionsOf(path: string, page: string): Section[] {
  const parts: { heading: string; lines: string[] }[] = [];
  let fenced = false;
  for (const line of page.split(/\r?\n/)) {
    if (line.startsWith("```")) fenced = !fenced;
    const heading = !fenced && HEADING.exec(line)?.[1];
    if (heading) parts.push({ heading: heading.replaceAll("`", ""), lines: [] });
    // A table is padded for whoever reads the file.
    else
      parts
        .at(-1)
        ?.lines.push(line.startsWith("|") ? line.replace(/ {2,}/g, " ").replace(/-{4,}/g, "---") : line);
  }
  return parts
    .map(({ heading, lines }, place) => ({
      id: place === 0 ? path : `${path}#${anchorOf(heading)}`,
      title: place === 0 ? heading : `${parts[0]?.heading}: ${heading}`,
      text: lines.join("\n").trim(),
    }))
    .filter(({ text }) => text !== "");
}

/** The documentation that the package ships. */
export async function docSections(): Promise<Section[]> {
  const folder = join(PACKAGE_ROOT, "docs");
  const names = (await readdir(folder)).filter((name) => name.endsWith(".md")).sort();
  const pages = names.map(async (name) =>
    sectionsOf(`docs/${name}`, await readFile(join(folder, name), "utf8")),
  );
  return (await Promise.all(pages)).flat();
}

/** A JSON Schema's field names, choices and descriptions. */
function wordsIn(schema: unknown): unknown[] {
  if (Array.isArray(schema)) return schema.flatMap(wordsIn);
  if (!isRecord(schema)) return [];
  const { properties, description, enum: choices, items, anyOf, oneOf } = schema;
  const fields = isRecord(properties) ? properties : {};
  return [
    ...Object.keys(fields),
    description,
    choices,
    ...wordsIn([...Object.values(fields), items, anyOf, oneOf]),
  ];
}

/** One for each use case of each tool. */
export function specSections(tools: ToolDescription[]): Section[] {
  return tools.flatMap(({ name, by, cases }) =>
    cases.map(({ choice, description, roles, input }) => {
      const forms = (input.oneOf ?? input.anyOf ?? [input]).map(({ properties = {}, required }) =>
        Object.keys(properties)
          .map((field) => (required?.includes(field) ? field : `${field}?`))
          .join(", "),
      );
      return {
        id: choice ? `${name}.${choice}` : name,
        title: choice ? `${name} (${by}: ${choice})` : name,
        text: `${description}\n\nArguments: ${forms.join(" | ") || "none"}. Roles: ${roles.join(", ")}.`,
        keywords: wordsIn(input).join(" "),
      };
    }),
  );
}
