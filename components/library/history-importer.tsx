"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Ask } from "@/components/catalog/import/questions";
import { Run } from "@/components/simulator/run";
import { callTool } from "@/components/tools/call-tool";
import { toBase64 } from "@/components/tools/files";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { FileDrop } from "@/components/ui/file-drop";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { countOf } from "@/lib/brief/labels";
import type { HistoryChoices, HistoryQuestion } from "@/lib/library/history/choices";
import { FIELD_LABELS, FIELDS } from "@/lib/library/history/fields";
import { FILE_BYTES_MAX, FILE_TOO_LARGE } from "@/lib/sheets/sheet";
import type { Envelope } from "@/lib/tools/call-tool";
import { HistoryPreview, type Preview } from "./history-preview";
import { useCanSell } from "./use-can-sell";

const OTHER_CURRENCY = { label: "Another currency", placeholder: "Another, such as SEK" };

interface Answers {
  choices: HistoryChoices;
  /** The questions that have been answered, so that an answer can be changed. */
  answered: HistoryQuestion[];
}

interface ReviewProps extends Answers {
  preview: Preview;
  onAnswers(answers: Answers): void;
}

function Review({ preview, choices, answered, onAnswers }: ReviewProps): ReactNode {
  const { questions, columns, headings, passedOver } = preview;
  const asked = [...answered, ...questions.filter(({ id }) => !answered.some((each) => each.id === id))];
  function answer(question: HistoryQuestion, value: string): void {
    // What was said of one sheet may be wrong for another.
    if (question.id === "sheet") return onAnswers({ choices: { sheet: value }, answered: [question] });
    const typed = question.id === "currency" ? value.trim().toUpperCase() : value;
    if (question.id === "currency" && !Intl.supportedValuesOf("currency").includes(typed)) return;
    onAnswers({
      choices: { ...choices, [question.id]: typed },
      answered: answered.includes(question) ? answered : [...answered, question],
    });
  }
  return (
    <>
      {asked.map((question) => (
        <Ask
          key={question.id}
          question={question}
          typed={question.id === "currency" ? OTHER_CURRENCY : undefined}
          waiting={choices[question.id] === undefined ? "The import waits for this answer." : null}
          answer={choices[question.id]}
          onAnswer={(value) => answer(question, value)}
        />
      ))}
      <Disclosure summary="Which columns were read">
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
          {FIELDS.map((field) => (
            <Field key={field} label={FIELD_LABELS[field]}>
              {(control) => (
                <Select
                  {...control}
                  value={choices.columns?.[field] ?? columns[field] ?? ""}
                  onChange={({ target }) =>
                    onAnswers({
                      answered,
                      choices: { ...choices, columns: { ...choices.columns, [field]: target.value } },
                    })
                  }
                >
                  <option value="">None</option>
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
        {passedOver > 0 && (
          <p className="mt-2 text-xs text-faint">
            Passed over as totals or notes: {countOf(passedOver, "row")}.
          </p>
        )}
      </Disclosure>
      <HistoryPreview preview={preview} />
    </>
  );
}

function Draft({ file, onDone }: { file: string; onDone(added: number): void }): ReactNode {
  const [answers, setAnswers] = useState<Answers>({ choices: {}, answered: [] });
  const [sent, setSent] = useState<{ busy?: true; failure?: string }>({});
  const change = useChange();

  /** The preview comes back with the choices that it is of, and those are the ones that are committed. */
  async function load(choices: HistoryChoices): Promise<Envelope<[Preview, HistoryChoices]>> {
    const { data, error } = await callTool("preview_rfp_import", { file, choices });
    return error ? { data: null, error } : { data: [data, choices], error };
  }

  async function commit(choices: HistoryChoices): Promise<void> {
    if (sent.busy) return;
    setSent({ busy: true });
    const { data, error } = await change("commit_rfp_import", { file, choices, leaveOutRefused: true });
    if (error) setSent({ failure: error.message });
    else onDone(data.counts.added);
  }

  return (
    <Run request={answers.choices} load={load} waiting="Reading your file…">
      {([preview, previewed]) => {
        const { added, alreadyImported } = preview.counts;
        const waiting = preview.questions.length > 0;
        return (
          <div className="grid grid-cols-1 gap-3">
            {sent.failure && <Notice tone="negative">{sent.failure}</Notice>}
            <div className="flex flex-wrap items-center justify-between gap-2">
              <p role="status" className="text-muted">
                {waiting
                  ? "Answer below before importing."
                  : added > 0
                    ? "Nothing is saved until you import."
                    : "This file adds nothing."}
                {alreadyImported > 0 &&
                  ` Already imported, and left unchanged: ${countOf(alreadyImported, "RFP")}.`}
              </p>
              <Button
                variant="primary"
                disabled={waiting || added === 0}
                aria-disabled={sent.busy}
                onClick={() => void commit(previewed)}
              >
                {added > 0 ? `Import ${countOf(added, "RFP")}` : "Import"}
              </Button>
            </div>
            <Review {...answers} preview={preview} onAnswers={setAnswers} />
          </div>
        );
      }}
    </Run>
  );
}

export function HistoryImporter(): ReactNode {
  const [state, setState] = useState<{ name?: string; file?: string; failure?: string; added?: number }>({});
  const { name, file, failure, added } = state;
  if (!useCanSell()) return <Notice>Only a seller or an admin can import past RFPs.</Notice>;

  async function open(chosen: File): Promise<void> {
    if (chosen.size > FILE_BYTES_MAX) return setState({ failure: FILE_TOO_LARGE });
    const read = await toBase64(chosen);
    setState(
      read === null
        ? { failure: `${chosen.name} could not be opened. Choose it again.` }
        : { name: chosen.name, file: read },
    );
  }

  if (file !== undefined) {
    return (
      <div className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="min-w-0 font-medium wrap-anywhere">{name}</p>
          <Button onClick={() => setState({})}>Choose another file</Button>
        </div>
        <Draft file={file} onDone={(count) => setState({ added: count })} />
      </div>
    );
  }
  return (
    <>
      {failure && <Notice tone="negative">{failure}</Notice>}
      {added !== undefined && (
        <Notice tone="positive">
          Imported {countOf(added, "RFP")}.{" "}
          <Link href="/?origin=imported" prefetch={false} className="underline">
            See them in the ledger
          </Link>
        </Notice>
      )}
      <FileDrop
        busy={false}
        open={open}
        hint="Each row needs a date and a brief. Advertiser, Budget, Result, Won value and What we sent are read too."
      />
    </>
  );
}
