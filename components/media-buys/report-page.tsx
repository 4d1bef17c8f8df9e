"use client";

import type { ReactNode } from "react";
import { Ask } from "@/components/catalog/import/questions";
import { useViewer } from "@/components/shell/viewer-context";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { FileDrop } from "@/components/ui/file-drop";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { can } from "@/lib/auth/permissions";
import { countOf } from "@/lib/brief/labels";
import { BackToBuys } from "./parts";
import { ReportSummary } from "./report-summary";
import { type ReportDraft, type ReportLoad, useReport } from "./use-report";

const COLUMNS = { date: "Date", spend: "Spend", impressions: "Impressions", clicks: "Clicks" };
const PERIOD = { label: "First and last day", placeholder: "2027-03-01 to 2027-03-31" };

function Preview({ draft, report }: { draft: ReportDraft; report: ReportLoad }): ReactNode {
  const { preview, choices, asked } = draft;
  const { counts, questions, columns, headings } = preview;
  const figures = counts.added + counts.replaced;
  const blocked = questions.length > 0 || figures + counts.unchanged === 0;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto min-w-0 text-base font-medium wrap-anywhere">{draft.fileName}</h2>
        <Button onClick={report.cancel}>Choose another file</Button>
        <Button
          variant="primary"
          disabled={blocked}
          aria-disabled={report.busy}
          onClick={() => void report.commit()}
        >
          Load delivery
        </Button>
      </div>
      <p role="status" className="text-muted">
        {questions.length > 0
          ? "Answer below before loading."
          : figures > 0
            ? `This report has ${countOf(figures, "figure")} to record. Nothing is saved until you load it.`
            : "This report adds nothing to what is recorded."}
      </p>
      {asked.map((question) => {
        const open = questions.find(({ id }) => id === question.id);
        if (!open && choices[question.id] === undefined) return null;
        return (
          <Ask
            key={question.id}
            question={open ?? question}
            typed={question.id === "period" ? PERIOD : undefined}
            waiting={open ? "The report waits for this answer." : null}
            answer={choices[question.id]}
            onAnswer={(value) => void report.choose({ [question.id]: value })}
          />
        );
      })}
      <Disclosure summary="Which columns were read">
        <div className="grid gap-3 sm:grid-cols-4">
          {Object.entries(COLUMNS).map(([field, label]) => (
            <Field key={field} label={label}>
              {(control) => (
                <Select
                  {...control}
                  value={columns[field] ?? ""}
                  onChange={({ target }) => void report.choose({ [field]: target.value })}
                >
                  {!columns[field] && <option value="">None found</option>}
                  {[...new Set(headings)].map((heading) => (
                    <option key={heading} value={heading}>
                      {heading}
                    </option>
                  ))}
                </Select>
              )}
            </Field>
          ))}
        </div>
        {preview.passedOver > 0 && (
          <p className="mt-2 text-xs text-faint">
            Passed over as totals or notes: {countOf(preview.passedOver, "row")}.
          </p>
        )}
      </Disclosure>
      <ReportSummary summary={preview} />
    </>
  );
}

export function ReportPage(): ReactNode {
  const sells = can(useViewer().role, "sell");
  const report = useReport();
  const { draft, done, failure } = report;
  return (
    <div className="mx-auto grid max-w-4xl grid-cols-1 gap-3 pb-10">
      <BackToBuys />
      <div>
        <h1 className="text-lg font-medium">Load a delivery report</h1>
        <p className="mt-0.5 max-w-prose text-muted">
          A row counts toward the package whose id it holds, as in the order sheet’s line item names. Loading
          a report twice counts it once.
        </p>
      </div>
      {failure && <Notice tone="negative">{failure}</Notice>}
      {done && (
        <Notice tone="positive">
          Loaded. {countOf(done.counts.added + done.counts.replaced, "figure")} recorded.
        </Notice>
      )}
      {done && <ReportSummary summary={done} />}
      {!sells && <Notice>Only a seller or an admin can load a report.</Notice>}
      {draft ? (
        <Preview draft={draft} report={report} />
      ) : (
        sells && (
          <FileDrop
            busy={Boolean(report.busy)}
            open={report.open}
            hint="Each row needs a package id and a figure."
          />
        )
      )}
    </div>
  );
}
