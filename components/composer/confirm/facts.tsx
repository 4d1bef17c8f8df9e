import { type ReactNode, useId, useMemo, useState } from "react";
import { CHANNEL_CHOICES, COUNTRY_CHOICES } from "@/components/catalog/kit/choices";
import { TokenInput } from "@/components/catalog/kit/token-input";
import { isSame } from "@/components/catalog/kit/values";
import { useViewer } from "@/components/shell/viewer-context";
import { Field, Input, Textarea } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { sectorLabel } from "@/lib/brief/labels";
import { SECTORS } from "@/lib/brief/sectors";
import { formatDay } from "@/lib/core/format-time";
import type { FactField } from "@/lib/intake/recognise/recognition";
import { namedCurrencies } from "@/lib/money/currency-names";
import { formatBudget } from "@/lib/money/format";
import type { Read } from "../entry";
import {
  type Draft,
  draftOf,
  openQuestions,
  type Problems,
  readDraft,
  type Typed,
  withAnswer,
  withTyped,
} from "./draft";
import { Fact } from "./fact";
import { QuestionChoices } from "./question";

const CURRENCIES = namedCurrencies().map(({ code }) => code);

type TextBox = Exclude<keyof Typed, "countries" | "channels">;

interface FactsProps {
  read: Read;
  draft: Draft;
  today: string;
  /** What the server refused, by box. */
  refused: Problems;
  onChange: (draft: Draft) => void;
  /** The choice of buyer. It comes early if there is one to suggest, where it cannot be missed. */
  buyer: ReactNode;
  /** Highlights a quote. `turnTo` also turns a phone's screen to the document. */
  show: (key: string, turnTo?: boolean) => void;
}

/** Every fact of the brief, each open to correction. */
export function Facts({ read, draft, today, refused, onChange, buyer, show }: FactsProps): ReactNode {
  const { recognition } = read;
  const { typed } = draft;
  const sectorsId = useId();
  const first = useMemo(() => draftOf(recognition).typed, [recognition]);
  // Half of a date is no mistake, so a box's problem waits until the person pauses on it.
  const [typing, setTyping] = useState<keyof Typed | null>(null);
  const { fields, problems } = readDraft(draft, today);
  const open = openQuestions(draft, recognition.questions);
  const awaitsCurrency = open.some(({ field }) => field === "currency");
  const errorOf = (name: keyof Typed): string | null =>
    refused[name] ??
    (typing === name || (name === "budget" && awaitsCurrency) ? null : (problems[name] ?? null));

  const bind = (name: TextBox): object => ({
    name,
    value: typed[name],
    autoComplete: "off",
    onChange: ({ target }: { target: { value: string } }) => {
      setTyping(name);
      onChange(withTyped(draft, { [name]: target.value }));
    },
    onBlur: () => setTyping(null),
  });
  const line = (name: TextBox, label: string, more: object = {}): ReactNode => (
    <Field label={label} error={errorOf(name)}>
      {(control) => <Input {...control} {...bind(name)} maxLength={255} {...more} />}
    </Field>
  );
  const day = (name: TextBox, label: string, value: string | null | undefined): ReactNode => (
    <Field
      label={label}
      error={errorOf(name)}
      hint={value && formatDay(value) !== typed[name] && `Read as ${formatDay(value)}`}
    >
      {(control) => <Input {...control} {...bind(name)} maxLength={40} />}
    </Field>
  );
  const lines = (name: TextBox, label: string): ReactNode => (
    <Field label={label} error={errorOf(name)}>
      {(control) => (
        <Textarea {...control} {...bind(name)} rows={2} className="field-sizing-content max-h-48 min-h-8" />
      )}
    </Field>
  );
  const tokens = (name: "countries" | "channels", label: string): ReactNode => (
    <Field label={label} error={errorOf(name)}>
      {(control) => (
        <TokenInput
          {...control}
          name={name}
          choices={name === "countries" ? COUNTRY_CHOICES : CHANNEL_CHOICES}
          value={typed[name]}
          onChange={(value) => onChange(withTyped(draft, { [name]: value }))}
        />
      )}
    </Field>
  );

  function fact(field: FactField, controls: ReactNode, boxes = [field] as (keyof Typed)[]): ReactNode {
    const questions = recognition.questions.filter(
      (question) => (question.field === "currency" ? "budget" : question.field) === field,
    );
    const evidence = {
      quote: recognition.evidence[field],
      changed: boxes.some((box) => !isSame(typed[box], first[box])),
      empty: boxes.every((box) => typed[box].length === 0),
      suggested: recognition.suggested?.includes(field) ?? false,
      asked: questions.length > 0,
    };
    const choices = questions.map((question) => (
      <QuestionChoices
        key={question.field}
        question={question}
        answer={draft.answers[question.field]}
        open={open.includes(question)}
        onAnswer={(answer) => onChange(withAnswer(draft, question, answer))}
        show={show}
      />
    ));
    return (
      <Fact
        evidence={evidence}
        questions={choices}
        onFocus={() => show(field)}
        onQuote={() => show(field, true)}
      >
        {controls}
      </Fact>
    );
  }

  const own = useViewer().storefront.currency;
  const edited = typed.budget !== first.budget || typed.currency !== first.currency;
  const budget = (
    <Field
      label="Budget"
      error={errorOf("budget")}
      hint={edited && fields.budget && `Read as ${formatBudget(fields.budget)}`}
    >
      {(control) => (
        <div className="flex gap-2">
          <Input {...control} {...bind("budget")} maxLength={80} placeholder="An amount, or a range" />
          <Select aria-label="Currency" className="w-30 shrink-0" {...bind("currency")}>
            <option value="">Currency</option>
            {[...new Set([own, first.currency || own, typed.currency || own, ...CURRENCIES])].map((code) => (
              <option key={code}>{code}</option>
            ))}
          </Select>
        </div>
      )}
    </Field>
  );
  const flight = (
    <div className="grid grid-cols-2 gap-2">
      {day("start", "Flight starts", fields.flight?.start)}
      {day("end", "Flight ends", fields.flight?.end)}
    </div>
  );
  return (
    <div>
      {fact("advertiser", line("advertiser", "Advertiser"))}
      {fact("operator", line("operator", "Agency"))}
      {read.buyers.length > 0 && buyer}
      {fact("budget", budget, ["budget", "currency"])}
      {fact("flight", flight, ["start", "end"])}
      {fact("respondBy", day("respondBy", "Respond by", fields.respondBy))}
      {fact("countries", tokens("countries", "Markets"))}
      {fact("channels", tokens("channels", "Channels"))}
      {fact("objective", lines("objective", "Objective"))}
      {fact("audience", lines("audience", "Audience"))}
      {fact("requirements", lines("requirements", "Requirements, one to a line"))}
      {fact("category", line("category", "Sector", { list: sectorsId }))}
      {read.buyers.length === 0 && buyer}
      <datalist id={sectorsId}>
        {SECTORS.map((code) => (
          <option key={code} value={sectorLabel(code)} />
        ))}
      </datalist>
    </div>
  );
}
