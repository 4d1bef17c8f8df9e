"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { LineField, ProseField } from "@/components/catalog/kit/fields";
import { RecordForm } from "@/components/catalog/kit/record-form";
import type { Stored, Target } from "@/components/catalog/kit/use-record-form";
import { FieldProblem } from "@/components/catalog/kit/values";
import { ReplayButton } from "@/components/simulator/replay-button";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import type { PlaybookRules } from "@/lib/catalog/records";
import type { ToolError } from "@/lib/tools/call-tool";
import { GUIDANCE_MAX } from "@/lib/tools/playbook/limits";
import { describeChanges } from "./describe-rules";
import type { Contents } from "./differences";
import { Part } from "./parts";
import { type Place, playbookPath } from "./place";
import { type RuleChoices, RuleFields } from "./rule-fields";
import { type PlaybookValues, rulesOf, valuesOf } from "./values";

type Active = Contents & { version: number | null };

function storedOf(playbook: Active): Stored<PlaybookValues> {
  return { id: "active", revision: playbook.version ?? 0, values: valuesOf(playbook) };
}

/** Null while the rules cannot be read, or are the saved ones. */
function unsavedRules(values: PlaybookValues, saved: PlaybookRules): PlaybookRules | null {
  try {
    const rules = rulesOf(values);
    return describeChanges(saved, rules).length > 0 ? rules : null;
  } catch (error) {
    if (error instanceof FieldProblem) return null;
    throw error;
  }
}

export function PlaybookEditor({ playbook, ...choices }: RuleChoices & { playbook: Active }): ReactNode {
  const change = useChange();
  const router = useRouter();
  const hydrated = useHydrated();
  // What a save or a conflict has shown to be active, until the page has been read again.
  const [known, setKnown] = useState({ over: playbook, active: playbook });
  const active = known.over === playbook ? known.active : playbook;
  const [overtaken, setOvertaken] = useState<Pick<Place, "compare"> | null>(null);

  async function save(
    values: PlaybookValues,
    { expectedRevision }: Target,
  ): Promise<{ error: ToolError | null }> {
    const { data, error } = await change("save_playbook", {
      content: values.content.trim() ? values.content : null,
      notes: values.notes,
      rules: rulesOf(values),
      expectedVersion: expectedRevision,
    });
    if (data) setKnown({ over: playbook, active: data.playbook });
    setOvertaken(error?.code === "CONFLICT" ? { compare: expectedRevision || null } : null);
    const [, index] = /^rules\.blockedAdvertisers\[(\d+)\]$/.exec(error?.field ?? "") ?? [];
    if (index === undefined) return { error };
    const typed = values["rules.blockedAdvertisers"][Number(index)];
    throw new FieldProblem("rules.blockedAdvertisers", `“${typed}” is not a domain, such as brand.example.`);
  }

  async function reload(): Promise<Stored<PlaybookValues> | null> {
    const theirs = (await callTool("get_playbook", {})).data?.playbook;
    if (!theirs) return null;
    setKnown({ over: playbook, active: theirs });
    router.refresh();
    return storedOf(theirs);
  }

  return (
    // Disabled until the script runs, which would undo whatever was typed before it.
    <fieldset
      disabled={!hydrated}
      className="card grid min-w-0 grid-cols-1 gap-2 bg-raised px-5 pt-5 [html:has(&)]:scroll-pb-20 [&_.sticky]:rounded-b-lg"
    >
      {overtaken && (
        <Notice>
          Version {active.version} is the active one now.{" "}
          <Link href={playbookPath({ ...overtaken, version: active.version })} className="underline">
            See all that it changed
          </Link>
          . Your edits will be here when you come back.
        </Notice>
      )}
      <RecordForm
        noun="Playbook"
        stored={storedOf(active)}
        save={save}
        reload={reload}
        onSaved={() => window.scrollTo({ top: 0 })}
        actions={(values) => {
          const playbookRules = unsavedRules(values, active.rules);
          return playbookRules && <ReplayButton changes={{ playbookRules }} />;
        }}
      >
        {(values) => (
          <>
            <Part of="rules">
              <RuleFields values={values} {...choices} />
            </Part>
            <Part of="guidance">
              <ProseField
                name="content"
                label="Guidance"
                rows={12}
                placeholder="How you sell: what to lead with, when to hold a price, whom to ask."
                hint={`Markdown, shown as typed. ${[values.content.length, GUIDANCE_MAX].map((count) => count.toLocaleString("en-US")).join(" of ")} characters.`}
              />
            </Part>
            <div className="mt-1 border-t pt-5">
              <LineField
                name="notes"
                label="Note for this version"
                hint="What changed and why. Saving makes a new version, active from the next brief on."
              />
            </div>
          </>
        )}
      </RecordForm>
    </fieldset>
  );
}
