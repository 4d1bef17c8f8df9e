import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import type { Draft, Import, Question } from "./use-import";
import { countOf } from "@/lib/brief/labels";

/** What can be typed in place of an option. */
const TYPED: Partial<Record<Question["id"], AskProps["typed"]>> = {
  currency: { label: "Another currency", placeholder: "Another, such as SEK" },
  publisherDomain: { label: "Domain", placeholder: "publisher.example" },
};

interface AskProps {
  question: Pick<Question, "text" | "options">;
  typed: { label: string; placeholder: string } | undefined;
  /** What waits for the answer, in a sentence. Null once it is given. */
  waiting: string | null;
  answer: string | undefined;
  onAnswer(value: string): void;
}

export function Ask({ question, typed, waiting, answer, onAnswer }: AskProps): ReactNode {
  return (
    <fieldset
      className={clsx("min-w-0 rounded-lg border px-4 py-3", waiting ? "border-caution" : "bg-surface")}
    >
      <legend className="float-left w-full font-medium wrap-anywhere">{question.text}</legend>
      <p className="clear-both text-xs text-faint">{waiting ?? "Answered."}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        {question.options.map(({ value, label }) => (
          <Button
            key={value}
            aria-pressed={value === answer}
            variant={value === answer ? "primary" : "secondary"}
            className="max-w-full"
            onClick={() => onAnswer(value)}
          >
            <span className="truncate">{label}</span>
          </Button>
        ))}
        {typed && (
          <form
            className="flex w-64 gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              onAnswer(String(new FormData(event.currentTarget).get("answer")));
            }}
          >
            <Input required name="answer" aria-label={typed.label} placeholder={typed.placeholder} />
            <Button type="submit">Use</Button>
          </form>
        )}
      </div>
    </fieldset>
  );
}

export function Questions({ draft, choose }: { draft: Draft; choose: Import["choose"] }): ReactNode {
  return draft.asked.map((question) => {
    const open = draft.preview.questions.find(({ id }) => id === question.id);
    const answer = draft.choices[question.id];
    if (!open && answer === undefined) return null;
    return (
      <Ask
        key={question.id}
        question={open ?? question}
        typed={TYPED[question.id]}
        waiting={open?.rows ? `It decides ${countOf(open.rows, "row")}.` : null}
        answer={answer}
        onAnswer={(value) => void choose({ [question.id]: value })}
      />
    );
  });
}
