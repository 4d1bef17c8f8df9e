import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionDialog } from "@/components/media-buys/action-dialog";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { type Failure, FormField, TextField, type Values } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { PAGE_ROWS_MAX } from "@/lib/catalog/edit/paging";
import type { Overrides } from "@/lib/compose/declaration";
import { RUNNABLE_DAYS, TITLE_MAX } from "@/lib/simulator/saved/vocabulary";
import type { ToolInput } from "@/lib/tools/call-tool";
import { Run } from "../run";
import { scenarioHref } from "./words";

export type SavedSource = Extract<ToolInput<"save_scenario">, { action: "create" }>["source"];

interface SaveDialogProps {
  source: SavedSource;
  variants: { label: string; overrides: Overrides }[];
}

/** Saves what the simulator shows, as a new scenario or as the next revision of one. */
export function SaveDialog(scenario: SaveDialogProps): ReactNode {
  const [change, router] = [useChange(), useRouter()];
  async function save({ title = "", scenarioId, sourceId }: Values): Promise<Failure | string> {
    const fields = { ...scenario, sourceId: sourceId || null, execute: true };
    const { data, error } = await change(
      "save_scenario",
      scenarioId ? { action: "add_revision", scenarioId, ...fields } : { action: "create", title, ...fields },
    );
    if (error) return error;
    router.push(scenarioHref(data.scenarioId));
    return "Scenario saved.";
  }
  return (
    <ActionDialog
      title="Save scenario"
      description={`Your team can open it, and try more variants on today’s catalog for ${RUNNABLE_DAYS} days, whatever you change meanwhile.`}
      verb="Save"
      run={save}
    >
      <Destination />
      <Inventory />
    </ActionDialog>
  );
}

const FIRST_PAGE = { limit: PAGE_ROWS_MAX };

function Destination(): ReactNode {
  const [scenarioId, setScenarioId] = useState("");
  return (
    <>
      {!scenarioId && <TextField name="title" label="Title" maxLength={TITLE_MAX} autoComplete="off" />}
      <Run request={FIRST_PAGE} load={(page) => callTool("list_scenarios", page)} waiting="Loading…">
        {({ items }) =>
          items.length > 0 && (
            <FormField name="scenarioId" label="Save as">
              {(control) => (
                <Select name="scenarioId" {...control} onChange={({ target }) => setScenarioId(target.value)}>
                  <option value="">A new scenario</option>
                  {items.map(({ scenarioId, title }) => (
                    <option key={scenarioId} value={scenarioId}>
                      A new revision of “{title}”
                    </option>
                  ))}
                </Select>
              )}
            </FormField>
          )
        }
      </Run>
    </>
  );
}

function Inventory(): ReactNode {
  return (
    <Run request={FIRST_PAGE} load={(page) => callTool("list_sources", page)} waiting="Loading…">
      {({ items }) =>
        items.length > 1 && (
          <FormField name="sourceId" label="Inventory" hint="One source shows what it could win alone.">
            {(control) => (
              <Select name="sourceId" {...control}>
                <option value="">Every source</option>
                {items.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            )}
          </FormField>
        )
      }
    </Run>
  );
}
