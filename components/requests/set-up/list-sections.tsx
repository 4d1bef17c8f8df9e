import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { TYPE_WORDS } from "@/components/requests/words";
import { Section } from "@/components/settings/section";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { REQUEST_TYPES } from "@/lib/requests/vocabulary";
import { type Bind, type Bound, ChoiceBox, LinesBox, PersonBox, TextBox } from "./boxes";
import { SETTING_LABELS, VETO_LABELS, WANTED_LABELS } from "./labels";
import { type Boxes, type ListName, type SetUp, typesOf } from "./typed-desk";
import type { DeskForm } from "./use-desk-form";

interface RowsProps {
  form: DeskForm;
  list: ListName;
  noun: string;
  lead: string;
  blank?: Boxes;
  children: (bind: Bind) => ReactNode;
}

function Rows({ form, list, noun, lead, blank = {}, children }: RowsProps): ReactNode {
  const { error } = form.bind(list);
  return (
    <Section title={SETTING_LABELS[list]} lead={`Optional. ${lead}`}>
      {form.typed[list].map((_, at) => (
        <div key={at} role="group" aria-label={`${noun} ${at + 1}`} className="flex gap-1 py-4 pr-2 pl-4">
          <div className="grid min-w-0 flex-1 gap-x-4 gap-y-3 sm:grid-cols-2">
            {children(form.bindRow(list, at))}
          </div>
          <Button
            variant="ghost"
            size="icon"
            className="mt-6.5"
            aria-label={`Remove ${noun} ${at + 1}`}
            onClick={() => form.removeRow(list, at)}
          >
            <X aria-hidden />
          </Button>
        </div>
      ))}
      <div className="flex items-center gap-3 p-1.5">
        <Button variant="ghost" onClick={() => form.addRow(list, blank)}>
          <Plus aria-hidden />
          Add {noun}
        </Button>
        {error && (
          <p role="alert" className="text-xs text-negative">
            {error}
          </p>
        )}
      </div>
    </Section>
  );
}

/** Press and offers to advertise are settled before any interest or route is read. */
const KINDS = REQUEST_TYPES.filter((type) => type !== "press" && type !== "advertising");

function Kinds({ bound }: { bound: Bound }): ReactNode {
  const chosen = typesOf(bound.value);
  return (
    <Field label="Kinds of request" error={bound.error}>
      {(control) => (
        <>
          <Select
            {...control}
            value=""
            onChange={({ target }) => bound.set([...chosen, target.value].join("\n"))}
          >
            <option value="">{chosen.length > 0 ? "Add a kind…" : "Any kind"}</option>
            {KINDS.filter((type) => !chosen.includes(type)).map((type) => (
              <option key={type} value={type}>
                {TYPE_WORDS[type]}
              </option>
            ))}
          </Select>
          <div className="flex flex-wrap gap-1 empty:hidden">
            {chosen.map((type) => (
              <Button
                key={type}
                size="sm"
                aria-label={`Remove ${TYPE_WORDS[type]}`}
                onClick={() => bound.set(chosen.filter((each) => each !== type).join("\n"))}
              >
                {TYPE_WORDS[type]}
                <X aria-hidden />
              </Button>
            ))}
          </div>
        </>
      )}
    </Field>
  );
}

function Covers({ bind, children }: { bind: Bind; children: ReactNode }): ReactNode {
  return (
    <>
      <TextBox label="Name" bound={bind("label")} />
      {children}
      <Kinds bound={bind("types")} />
      <LinesBox label="Words" bound={bind("terms")} hint="One a line. The request must use one." />
    </>
  );
}

export function OwnCriteria({ form }: { form: DeskForm }): ReactNode {
  return (
    <Rows
      form={form}
      list="ownCriteria"
      noun="criterion"
      lead="Each scores 1 unless the request uses its words, so raise the thresholds by its weight."
      blank={{ weight: "1", veto: "no" }}
    >
      {(bind) => (
        <>
          <TextBox label="Name" bound={bind("label")} hint="Colleagues see it in the register." />
          <TextBox label="Weight" inputMode="numeric" bound={bind("weight")} />
          <LinesBox label="Words that score 2" bound={bind("favours")} hint="One a line." />
          <LinesBox
            label="Words that score 0"
            bound={bind("against")}
            hint="A mention in passing does not count."
          />
          <TextBox
            label="Question"
            bound={bind("question")}
            hint="Optional. A maybe may ask the sender this, word for word."
          />
          <ChoiceBox label="A 0 on it" bound={bind("veto")} choices={Object.entries(VETO_LABELS)} />
        </>
      )}
    </Rows>
  );
}

export function Lists({ form, setUp }: { form: DeskForm; setUp: SetUp }): ReactNode {
  function ageOf(day: string): ReactNode {
    const note = setUp.notes.find(({ establishedOn }) => establishedOn === day);
    return (
      note?.stale && <span className="text-caution">Stale: {note.ageDays} days old. Check it again.</span>
    );
  }

  return (
    <>
      <Rows
        form={form}
        list="interests"
        noun="interest"
        lead="What you want, and what you do not."
        blank={{ wanted: "engage" }}
      >
        {(bind) => (
          <Covers bind={bind}>
            <ChoiceBox label="Answer" bound={bind("wanted")} choices={Object.entries(WANTED_LABELS)} />
          </Covers>
        )}
      </Rows>
      <Rows form={form} list="routes" noun="route" lead="Requests that belong to a colleague.">
        {(bind) => (
          <Covers bind={bind}>
            <PersonBox label="Goes to" bound={bind("personId")} team={setUp.team} />
          </Covers>
        )}
      </Rows>
      <Rows
        form={form}
        list="slots"
        noun="meeting time"
        lead="A draft offers only these, and never one that has passed. With none, a meeting goes to Unsure."
        blank={{ minutes: "30" }}
      >
        {(bind) => (
          <>
            <TextBox
              label={`Starts (${form.bind("timeZone").value})`}
              type="datetime-local"
              bound={bind("start")}
            />
            <TextBox label="Minutes" inputMode="numeric" bound={bind("minutes")} />
          </>
        )}
      </Rows>
      <Rows
        form={form}
        list="platformNotes"
        noun="note"
        lead="What someone found out about a platform’s rules. It is shown on the desk, and decides nothing."
      >
        {(bind) => (
          <>
            <TextBox label="Platform" bound={bind("platform")} />
            <LinesBox label="What was established" bound={bind("text")} />
            <TextBox label="By whom" bound={bind("establishedBy")} />
            <TextBox
              label="On"
              type="date"
              bound={bind("establishedOn")}
              hint={ageOf(bind("establishedOn").value)}
            />
          </>
        )}
      </Rows>
    </>
  );
}
