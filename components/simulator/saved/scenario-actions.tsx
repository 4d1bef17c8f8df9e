import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { v4 as uuid } from "uuid";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Confirm, ConfirmButton } from "@/components/ui/confirm";
import type { Failure } from "@/components/ui/form";
import type { SavedScenario } from "@/lib/simulator/saved/shapes";
import { SAVED_PATH, scenarioHref } from "./words";

export function ScenarioActions({ scenario }: { scenario: SavedScenario }): ReactNode {
  const { id: scenarioId, revision, revisions } = scenario;
  const [change, router] = [useChange(), useRouter()];
  const [revising, setRevising] = useState(false);

  async function revise(): Promise<{ error: Failure | null }> {
    const variants = revision.variants
      .filter(({ isBaseline, isSuperseded }) => !isBaseline && !isSuperseded)
      .map(({ label, overrides }) => ({ label, overrides }));
    const result = await change("save_scenario", {
      action: "add_revision",
      scenarioId,
      variants,
      execute: true,
    });
    if (!result.error) router.push(scenarioHref(scenarioId));
    return result;
  }
  // Not `change`, which would load this page again.
  async function remove(): Promise<{ error: Failure | null }> {
    const result = await callTool("delete_scenario", { scenarioId, clientRequestId: uuid() });
    if (!result.error) router.replace(SAVED_PATH);
    return result;
  }

  return (
    <>
      {revision.id === revisions.at(-1)?.id && (
        <Confirm
          title="Run on today’s catalog?"
          consequence="The same brief and variants are saved as a new revision. This one stays as it is."
          verb="Save a new revision"
          done="New revision saved."
          variant="primary"
          trigger={<Button>Run on today’s catalog</Button>}
          open={revising}
          onOpenChange={setRevising}
          run={revise}
        />
      )}
      <ConfirmButton
        subject="this scenario"
        title="Delete this scenario?"
        consequence="Every revision and its results go, for everyone."
        verb="Delete"
        done="Scenario deleted."
        run={remove}
      />
    </>
  );
}
