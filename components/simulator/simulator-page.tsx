"use client";

import { FlaskConical } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { readDeclaration } from "@/components/declaration/read-declaration";
import { useCanSell } from "@/components/library/use-can-sell";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { Button, buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { useDraft } from "@/components/ui/use-draft";
import { can } from "@/lib/auth/permissions";
import { type Posture, POSTURE_LABELS } from "@/lib/compose/postures";
import type { Simulation } from "@/lib/simulator/shapes";
import type { Envelope, ToolInput } from "@/lib/tools/call-tool";
import { ChooseBrief } from "./choose-brief";
import { type Column, Comparison } from "./comparison";
import { PastBrief } from "./past-brief";
import {
  blankBrief,
  type BriefSource,
  readTypedBrief,
  type Sample,
  type TypedBrief,
  typeSample,
} from "./read-typed-brief";
import { Run } from "./run";
import { type SavedSource, SaveDialog } from "./saved/save-dialog";
import { SAVED_PATH } from "./saved/words";
import { useSettled } from "./use-settled";
import { Variants, type VariantsState } from "./variants";
import { UNCONVERTED } from "./words";

interface SimulatorProps {
  /** Null when they could not be loaded. */
  samples: Sample[] | null;
  currencies: string[];
}

export function SimulatorPage(props: SimulatorProps): ReactNode {
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-4 pb-10">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="grow basis-80">
          <h1 className="text-lg font-medium">Merchandising Simulator</h1>
          <p className="text-muted">
            See how your agent would answer a brief, and try other ways to sell it. Nothing here is sent or
            counted, and no setting changes.
          </p>
        </div>
        <Link href={SAVED_PATH} prefetch={false} className={buttonClass()}>
          Saved scenarios
        </Link>
      </div>
      {/* The scenario is a draft in this tab, which the server cannot see. */}
      {useHydrated() && <Scenario {...props} />}
    </div>
  );
}

function simulate(input: ToolInput<"simulate_brief">): Promise<Envelope<Simulation>> {
  return callTool("simulate_brief", input);
}

function chooseTurn(turnId: string | null): void {
  history.pushState(
    null,
    "",
    turnId === null ? "/simulator" : `/simulator?pass=${encodeURIComponent(turnId)}`,
  );
}

function Scenario({ samples, currencies }: SimulatorProps): ReactNode {
  const { role, storefront } = useViewer();
  const { currency } = storefront;
  const turnId = useSearchParams().get("pass");
  const [keptBrief, keepBrief] = useDraft<TypedBrief>("simulator-brief");
  const [keptVariants, keepVariants] = useDraft<VariantsState>("simulator-variants");
  const typed = keptBrief ?? blankBrief(currency);
  const state = keptVariants ?? { variants: [], editing: null };
  const read = readTypedBrief(typed);
  const source = useSettled(turnId === null ? read.source : turnId ? { turnId } : null);
  const [problem] = turnId === null ? Object.values(read.problems) : [];
  const workbench = source && (
    <>
      <Variants value={state} onChange={keepVariants} currency={currency} currencies={currencies}>
        <Save
          source={
            turnId ? { sourceKind: "live_observed", sourceRef: turnId } : typedSource(typed, samples ?? [])
          }
          state={state}
        />
      </Variants>
      <Results source={source} state={state} />
    </>
  );

  return (
    <>
      <ChooseBrief
        turnId={turnId}
        onTurnId={chooseTurn}
        typed={typed}
        onTyped={keepBrief}
        samples={samples ?? []}
        currencies={currencies}
      />
      {source?.turnId ? (
        <Run key={source.turnId} request={source} load={simulate} waiting="Running…">
          {(simulation) => (
            <div className="grid grid-cols-1 gap-4">
              <PastBrief simulation={simulation} />
              {workbench}
            </div>
          )}
        </Run>
      ) : (
        workbench
      )}
      {!source && problem && <Notice tone="caution">The brief cannot run yet. {problem}</Notice>}
      {!source && !problem && turnId === null && (
        <EmptyState
          icon={FlaskConical}
          title={samples?.length ? "Choose a sample, or type a brief" : "Type a brief"}
        >
          {samples?.length === 0 ? (
            <>
              There are no samples, because your catalog has nothing priced and on sale.{" "}
              {can(role, "administer") ? (
                <Link href="/catalog/import" className="link">
                  Import your products
                </Link>
              ) : (
                "Ask an admin to import your products."
              )}
            </>
          ) : (
            "You get today’s answer as a baseline, and can set up to three variants beside it."
          )}
        </EmptyState>
      )}
    </>
  );
}

function typedSource(typed: TypedBrief, samples: Sample[]): SavedSource | null {
  const sample = samples.find((each) => JSON.stringify(typeSample(each)) === JSON.stringify(typed));
  if (sample) return { sourceKind: "sample", sourceRef: sample.title };
  const { request, advertiser, buyer } = readTypedBrief(typed).source ?? {};
  return request ? { sourceKind: "seller_provided", ...request, advertiser, buyer } : null;
}

function Save({ source, state }: { source: SavedSource | null; state: VariantsState }): ReactNode {
  const read = state.variants.map(({ label, declaration }) => ({ label, ...readDeclaration(declaration) }));
  if (!useCanSell()) return null;
  if (!source || read.some(({ problems }) => Object.keys(problems).length > 0))
    return <Button disabled>Save scenario</Button>;
  return <SaveDialog source={source} variants={read.map(({ label, overrides }) => ({ label, overrides }))} />;
}

function Results({ source, state }: { source: BriefSource; state: VariantsState }): ReactNode {
  const read = state.variants.map(({ label, declaration }) => ({ label, ...readDeclaration(declaration) }));
  const ready = read.filter(({ problems }) => Object.keys(problems).length === 0);
  const variants = useSettled(ready.map(({ label, overrides }) => ({ label, overrides })));
  const columnsOf = ({ baseline: { answer }, variants: answered, unconverted }: Simulation): Column[] => [
    {
      title: "Baseline",
      about: `${unconverted ? "Before conversion" : "As your agent answers now"}: ${POSTURE_LABELS[answer.posture as Posture]}`,
      answer,
    },
    ...answered.map(({ label, ...result }) => ({
      title: label,
      about: read.find((each) => each.label === label)?.summary.join(" · ") || "Nothing declared yet",
      selected: label === state.editing,
      ...result,
    })),
  ];
  return (
    <>
      <h2 className="sr-only">Answers</h2>
      {read
        .filter((each) => !ready.includes(each))
        .map(({ label, problems }) => (
          <Notice key={label} tone="caution">
            {label} is left out until it is corrected. {Object.values(problems)[0]}
          </Notice>
        ))}
      <Run request={{ ...source, variants }} load={simulate} waiting="Running…">
        {(simulation) => (
          <div className="grid grid-cols-1 gap-3">
            {simulation.unconverted && <Notice tone="caution">{UNCONVERTED}</Notice>}
            <Comparison columns={columnsOf(simulation)} />
          </div>
        )}
      </Run>
    </>
  );
}
