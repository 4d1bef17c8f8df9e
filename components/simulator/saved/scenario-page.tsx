"use client";

import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useCanSell } from "@/components/library/use-can-sell";
import { useViewer } from "@/components/shell/viewer-context";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { Time } from "@/components/ui/time";
import { type Posture, POSTURE_LABELS } from "@/lib/compose/postures";
import type { SavedScenario, SavedVariant } from "@/lib/simulator/saved/shapes";
import { NOT_RUNNABLE } from "@/lib/simulator/saved/vocabulary";
import { type Column, Comparison } from "../comparison";
import { BriefCard, PassLink } from "../past-brief";
import { UNCONVERTED } from "../words";
import { Records } from "./records";
import { ScenarioActions } from "./scenario-actions";
import { Byline } from "./scenario-list";
import { VariantEditor } from "./variant-editor";
import { declarationWords, SAVED_PATH, scenarioHref } from "./words";

function columnOf(variant: SavedVariant): Column[] {
  const { label: title, isBaseline, executions, difference } = variant;
  const record = executions.at(-1)?.decisionRecord;
  if (!record) return [];
  const { answer, unmet } = record;
  const about = isBaseline
    ? `As your agent answered then: ${POSTURE_LABELS[answer.posture as Posture]}`
    : declarationWords(variant);
  return [{ title, about, answer, unmet, difference }];
}

export function ScenarioPage({
  scenario,
  currencies,
}: {
  scenario: SavedScenario;
  currencies: string[];
}): ReactNode {
  const { revision, revisions } = scenario;
  const { brief, original, notRunnableReason, variants } = revision;
  const { timeZone } = useViewer().storefront;
  const [canSell, router] = [useCanSell(), useRouter()];
  const standing = variants.filter(({ isSuperseded }) => !isSuperseded);
  const columns = standing.flatMap(columnOf);
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-4 pb-10">
      <Link
        href={SAVED_PATH}
        className="flex items-center gap-1.5 justify-self-start text-muted hover:text-ink"
      >
        <ArrowLeft aria-hidden className="size-3.5" />
        Saved scenarios
      </Link>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 wrap-anywhere">
          <h1 className="text-lg font-medium">{revision.title}</h1>
          <p className="text-muted">
            <Byline revision={revision} />
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {revisions.length > 1 && (
            <Select
              aria-label="Revision"
              value={revision.id}
              onChange={({ target }) => router.push(scenarioHref(scenario.id, target.value))}
            >
              {revisions.map(({ id, revisionNumber }) => (
                <option key={id} value={id}>
                  Revision {revisionNumber}
                </option>
              ))}
            </Select>
          )}
          {canSell && <ScenarioActions scenario={scenario} />}
        </div>
      </div>
      {notRunnableReason && <Notice tone="caution">{NOT_RUNNABLE[notRunnableReason]}</Notice>}
      <BriefCard brief={brief}>
        Run on your catalog as it stood on <Time at={revision.createdAt} timeZone={timeZone} dateOnly />
        {revision.catalogChanged && ", which has changed since"}.{" "}
        {revision.isRunnable && (
          <>
            Variants can run until <Time at={revision.runnableUntil} timeZone={timeZone} dateOnly />.{" "}
          </>
        )}
        {original && <PassLink original={original}>Open its pass</PassLink>}
      </BriefCard>
      {canSell && revision.isRunnable && (
        <VariantEditor key={revision.id} revision={revision} currencies={currencies} />
      )}
      <h2 className="sr-only">Answers</h2>
      {standing.some(({ executions }) => executions.at(-1)?.decisionRecord?.unconverted) && (
        <Notice tone="caution">{UNCONVERTED}</Notice>
      )}
      {standing
        .filter((variant) => columnOf(variant).length === 0)
        .map(({ id, label, executions }) => (
          <Notice key={id}>
            {label} {executions.length === 0 ? "has not run yet" : "failed to run"}.
          </Notice>
        ))}
      {columns.length > 0 && <Comparison columns={columns} />}
      <Records revision={revision} />
    </div>
  );
}
