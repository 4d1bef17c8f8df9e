import { clsx } from "clsx";
import { CircleCheck, CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import type { Question } from "@/lib/intake/recognise/recognition";
import { Choice } from "./choice";
import type { Answer } from "./draft";
import { readingKey } from "./marks";

interface QuestionProps {
  question: Question;
  answer: Answer | undefined;
  open: boolean;
  onAnswer: (answer: number | "blank") => void;
  show: (key: string) => void;
}

/** The readings of a fact that could be read in more than one way. None is chosen for the person. */
export function QuestionChoices({ question, answer, open, onAnswer, show }: QuestionProps): ReactNode {
  const { field, text, readings } = question;
  const shared = new Set(readings.map(({ quote }) => quote)).size === 1 ? readings[0]?.quote : undefined;
  const Icon = open ? CircleHelp : CircleCheck;
  return (
    <fieldset
      data-open-question={open || undefined}
      className={clsx("grid min-w-0 gap-1.5 rounded-lg p-3", open ? "bg-caution-soft" : "bg-subtle")}
    >
      <legend className={clsx("float-left flex gap-2 font-medium", open && "text-caution")}>
        <Icon aria-hidden className="mt-0.75 size-3.5 shrink-0" />
        <span className="min-w-0 wrap-anywhere">{text}</span>
      </legend>
      {shared && <q className="line-clamp-3 text-xs wrap-anywhere text-muted">{shared}</q>}
      {readings.map(({ label, quote }, index) => (
        <Choice
          key={index}
          name={`answer-${field}`}
          checked={answer === index}
          onChange={() => onAnswer(index)}
          onFocus={() => show(readingKey(field, index))}
          note={!shared && <q className="line-clamp-3">{quote}</q>}
        >
          {label}
        </Choice>
      ))}
      <Choice name={`answer-${field}`} checked={answer === "blank"} onChange={() => onAnswer("blank")}>
        {field === "currency" ? "Leave the budget blank" : "Leave it blank"}
      </Choice>
      {open && <p className="text-xs text-muted">Or fill it in yourself, below.</p>}
    </fieldset>
  );
}
