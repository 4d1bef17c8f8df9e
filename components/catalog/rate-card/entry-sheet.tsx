import type { ReactNode } from "react";
import { DeleteButton } from "@/components/catalog/kit/delete-button";
import { RecordForm } from "@/components/catalog/kit/record-form";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import { useOpen } from "@/components/catalog/kit/use-open";
import { FieldProblem } from "@/components/catalog/kit/values";
import { useViewer } from "@/components/shell/viewer-context";
import { ReplayButton, type ReplayChanges } from "@/components/simulator/replay-button";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { EntryFields, type EntryOptions } from "./entry-fields";
import { entryArguments, entryValues, type EntryValues, storedEntry } from "./entry-values";

/** Null while the rate has no price that can be read. */
function unsavedChanges(values: EntryValues, id: string | undefined): ReplayChanges | null {
  try {
    const entry = { ...entryArguments(values), id, label: values.label.trim() || "New rate" };
    return entry.targetPrice || entry.floorPrice ? { rateCard: { upsert: [entry] } } : null;
  } catch (error) {
    if (error instanceof FieldProblem) return null;
    throw error;
  }
}

export function EntrySheet(options: EntryOptions): ReactNode {
  const { currency } = useViewer().storefront;
  const { close } = useOpen();
  const change = useChange();
  return (
    <RecordSheet<ToolOutput<"get_rate_card_entry">>
      noun="rate"
      load={(id) => callTool("get_rate_card_entry", { id })}
      title={({ entry }) => entry.label}
    >
      {(opened) => {
        const entry = opened?.entry;
        return (
          <RecordForm
            noun="rate"
            stored={entry ? storedEntry(entry) : { values: entryValues({ currency }) }}
            save={(values, target) =>
              change("save_rate_card_entry", { ...entryArguments(values), ...target })
            }
            reload={async (id) => {
              const { data } = await callTool("get_rate_card_entry", { id });
              return data && storedEntry(data.entry);
            }}
            onSaved={close}
            actions={(values, dirty) => {
              const changes = dirty ? unsavedChanges(values, entry?.id) : null;
              return (
                <>
                  <ReplayButton disabled={!changes} changes={changes ?? {}} />
                  {entry && (
                    <DeleteButton
                      name={entry.label}
                      consequence="What it priced goes to the next rate that matches, or to its list price. Quotes already made stand."
                      run={() =>
                        change("delete_rate_card_entry", { id: entry.id, expectedRevision: entry.revision })
                      }
                    />
                  )}
                </>
              );
            }}
          >
            {(values) => <EntryFields values={values} bundles={entry?.bundles ?? []} {...options} />}
          </RecordForm>
        );
      }}
    </RecordSheet>
  );
}
