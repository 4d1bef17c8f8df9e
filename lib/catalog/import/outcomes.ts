import { channelLabel } from "@/lib/brief/labels";
import { isRecord } from "@/lib/core/canonical";
import { fold } from "@/lib/sheets/sheet";
import type { BundleRecord } from "../edit/bundle-row";
import type { EntryRecord } from "../edit/entry-row";
import { FORMAT_LABELS, type FormatId } from "../formats";
import { labelOf } from "./read-details";

export interface Change {
  field: string;
  from: string;
  to: string;
}

/** What one row does to one record. `record` is how it will be stored. */
export interface Outcome<Stored> {
  row: number;
  status: "added" | "changed" | "unchanged";
  record: Stored;
  changes: Change[];
  /** What we worked out or could not use, for the person to check. */
  notes: string[];
}

export interface Outcomes {
  bundles: Outcome<BundleRecord>[];
  entries: Outcome<EntryRecord>[];
  /** Only the new ones. */
  sources: { id: string; name: string }[];
  /** What the person should know of the whole import. */
  warning?: string | undefined;
}

export const nameKey = (name: string): string => fold(name).trim();

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function spell(field: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((each) => spell(field, each)).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (field === "formats") return FORMAT_LABELS[value as FormatId];
  if (field === "pricingParameters" && isRecord(value)) return String(value.timeUnit);
  return field === "channels" && value ? channelLabel(String(value)) : String(value ?? "");
}

/** An entry's hints are compared one by one, like its other fields. */
function fieldsOf(record: BundleRecord | EntryRecord): Record<string, unknown> {
  const { hints, ...fields } = { hints: {}, ...record };
  return { ...fields, ...hints };
}

export function outcomeOf<Stored extends BundleRecord | EntryRecord>(
  row: number,
  stored: Stored | undefined,
  record: Stored,
  notes: string[] = [],
): Outcome<Stored> {
  if (!stored) return { row, status: "added", record, changes: [], notes };
  const [before, after] = [fieldsOf(stored), fieldsOf(record)];
  const changes = Object.keys({ ...before, ...after }).flatMap((field) => {
    const [from, to] = [spell(field, before[field]), spell(field, after[field])];
    return from === to ? [] : { field: labelOf(field), from, to };
  });
  if (changes.length === 0) return { row, status: "unchanged", record: stored, changes, notes };
  return { row, status: "changed", record: { ...record, revision: stored.revision + 1 }, changes, notes };
}
