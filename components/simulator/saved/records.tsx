import type { ReactNode } from "react";
import { useCanSell } from "@/components/library/use-can-sell";
import { JsonDisclosure } from "@/components/pass/json-disclosure";
import { LeftOut } from "@/components/pass/left-out";
import { FactList, Sheet } from "@/components/pass/sheet";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { Disclosure } from "@/components/ui/disclosure";
import { Form, Submit } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import type { DecisionRecord, SavedScenario, SavedVariant } from "@/lib/simulator/saved/shapes";
import { DISPOSITION_WORDS, priceWords } from "../words";
import { declarationWords } from "./words";

type Revision = SavedScenario["revision"];

/** Every variant that the revision has had, with its runs and why the latest answered as it did. */
export function Records({ revision }: { revision: Revision }): ReactNode {
  return (
    <Sheet compact title="Decision records">
      <div className="grid grid-cols-1 gap-1">
        {revision.variants.map((variant) => (
          <Disclosure key={variant.id} summary={variant.label + (variant.isSuperseded ? " (replaced)" : "")}>
            <VariantRecord revision={revision} variant={variant} />
          </Disclosure>
        ))}
      </div>
    </Sheet>
  );
}

function decisionFacts({ answer, fedBy, bidDecision }: DecisionRecord): { label: string; value: string }[] {
  const facts = {
    Offered: answer.products.map(({ name, pricing }) => `${name}, ${priceWords(pricing)}`).join(" · "),
    "Fed by": [...new Set(fedBy.map(({ label }) => label))].join(" · "),
    "Not met": bidDecision.gaps.map(({ words }) => words).join(" "),
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []));
}

function VariantRecord({ revision, variant }: { revision: Revision; variant: SavedVariant }): ReactNode {
  const { timeZone } = useViewer().storefront;
  const [canSell, change] = [useCanSell(), useChange()];
  const { id: variantId, revisionId, executions } = variant;
  const latest = executions.at(-1);
  const record = latest?.decisionRecord;
  const runs = executions.map(({ attemptNumber, resultCode, outputDigest, createdBy, createdAt }, place) => ({
    label: `Run ${attemptNumber}`,
    value: (
      <>
        {DISPOSITION_WORDS[resultCode]}
        {outputDigest &&
          outputDigest === executions[place - 1]?.outputDigest &&
          ", the same as before"} · <bdi>{createdBy}</bdi>, <Time at={createdAt} timeZone={timeZone} />
      </>
    ),
  }));
  const digests = {
    Input: revision.inputDigest,
    Overrides: variant.overrideDigest,
    Output: latest?.outputDigest,
  };
  const run = async (): Promise<{ message: string } | null> =>
    (
      await change("save_scenario", {
        action: "execute",
        scenarioId: revision.scenarioId,
        revisionId,
        variantId,
      })
    ).error;
  return (
    <div className="grid grid-cols-1 gap-3 pb-3 sm:pl-5">
      <FactList
        facts={[
          { label: "Declared", value: declarationWords(variant) },
          ...(record ? decisionFacts(record) : []),
          ...runs,
        ]}
      />
      {canSell && revision.isRunnable && (
        <Form submit={run} className="grid justify-items-start gap-2">
          <Submit variant="secondary" size="sm">
            {latest ? "Run again" : "Run"}
          </Submit>
        </Form>
      )}
      {record && <LeftOut considered={record.considered} />}
      <JsonDisclosure of="record" json={record ? JSON.stringify(record) : null}>
        <FactList
          facts={Object.entries(digests).flatMap(([label, digest]) =>
            digest ? { label, value: <code className="font-mono text-xs">{digest}</code> } : [],
          )}
        />
      </JsonDisclosure>
    </div>
  );
}
