import type { Bundle, Catalog } from "@/lib/catalog/catalog";
import type { BundleRecord } from "@/lib/catalog/edit/bundle-row";
import type { EntryInput } from "@/lib/catalog/edit/entry-input";
import { entryRow, unsavedEntry } from "@/lib/catalog/edit/entry-row";
import { newRecordId } from "@/lib/catalog/edit/ids";
import { checkRoom } from "@/lib/catalog/edit/limits";
import type { Outcomes } from "@/lib/catalog/import/outcomes";
import { byId, moneyOrNull } from "@/lib/catalog/load-catalog";
import { playbookRules, type PlaybookRules } from "@/lib/catalog/records";

export interface UnsavedChanges {
  rateCard?: { upsert: EntryInput[]; remove: string[] };
  /** Rules that are left out keep their active values. */
  playbookRules?: Partial<PlaybookRules>;
}

/** The catalog as it would be once the changes were saved. The saved one is not touched. */
export function changeCatalog(saved: Catalog, changes: UnsavedChanges, now: Date): Catalog {
  const entries = new Map(saved.rateCard.map((entry) => [entry.id, entry]));
  for (const id of changes.rateCard?.remove ?? []) entries.delete(id);
  for (const entry of changes.rateCard?.upsert ?? []) {
    const id = entry.id ?? newRecordId("entry", now);
    entries.set(
      id,
      unsavedEntry(entryRow(entry, entries.get(id)?.currency ?? saved.storefront.currency), id),
    );
  }
  checkRoom("rate-card entries", entries.size);
  const playbook = changes.playbookRules && {
    version: (saved.playbook?.version ?? 0) + 1,
    rules: playbookRules.parse({ ...saved.playbook?.rules, ...changes.playbookRules }),
  };
  return {
    ...saved,
    rateCard: byId([...entries.values()]),
    playbook: playbook ?? saved.playbook,
  };
}

function unsavedBundle(record: BundleRecord): Bundle {
  const { listPrice, minSpend, currency } = record;
  return {
    ...record,
    listPrice: moneyOrNull(listPrice, currency),
    minSpend: moneyOrNull(minSpend, currency),
  };
}

function merged<Item extends { id: string }>(saved: readonly Item[], unsaved: Item[]): Item[] {
  return byId([...new Map([...saved, ...unsaved].map((item) => [item.id, item])).values()]);
}

/** The catalog as it would be once the import was committed. */
export function catalogAfterImport(saved: Catalog, { bundles, entries }: Outcomes): Catalog {
  const touched = bundles
    .filter(({ status }) => status !== "unchanged")
    .map(({ record }) => unsavedBundle(record));
  const rateCard = merged(
    saved.rateCard,
    entries.map(({ record }) => unsavedEntry(record, record.id)),
  );
  return touched.length === 0
    ? { ...saved, rateCard }
    : { ...saved, rateCard, bundles: merged(saved.bundles, touched) };
}
