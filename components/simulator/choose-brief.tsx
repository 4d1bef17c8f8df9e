import { History, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { BriefForm } from "./brief-form";
import { PastBriefs } from "./past-briefs";
import { type Sample, type TypedBrief, typeSample } from "./read-typed-brief";

interface ChooseBriefProps {
  /** The past pass: its id, blank while one is being looked for, or null for a typed brief. */
  turnId: string | null;
  onTurnId: (turnId: string | null) => void;
  typed: TypedBrief;
  onTyped: (typed: TypedBrief) => void;
  samples: Sample[];
  currencies: readonly string[];
}

export function ChooseBrief({
  turnId,
  onTurnId,
  typed,
  onTyped,
  samples,
  currencies,
}: ChooseBriefProps): ReactNode {
  const pressed = "aria-pressed:bg-accent-soft aria-pressed:text-accent";
  // A sample replaces the text, so it is not offered over a person's own words.
  const mayReplace = !typed.text.trim() || samples.some(({ brief }) => brief === typed.text);
  return (
    <section aria-label="The brief" className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap gap-1">
        <Button
          variant="ghost"
          aria-pressed={turnId === null}
          className={pressed}
          onClick={() => onTurnId(null)}
        >
          <PenLine aria-hidden />
          Sample or typed
        </Button>
        <Button
          variant="ghost"
          aria-pressed={turnId !== null}
          className={pressed}
          onClick={() => onTurnId("")}
        >
          <History aria-hidden />
          {turnId ? "Another past brief" : "Past brief"}
        </Button>
      </div>
      {turnId === "" && (
        <div className="card p-4">
          <PastBriefs onChoose={(turnId) => onTurnId(turnId)} />
        </div>
      )}
      {turnId === null && (
        <div className="card grid grid-cols-1 gap-3 p-4">
          <BriefForm value={typed} onChange={onTyped} currencies={currencies} />
          {samples.length > 0 && mayReplace && (
            <div
              role="group"
              aria-label="Sample briefs"
              className="flex flex-wrap items-center gap-1.5 border-t pt-3"
            >
              <span className="mr-1 text-xs text-faint">Samples, invented from your catalog</span>
              {samples.map((sample) => (
                <Button
                  key={sample.title}
                  size="sm"
                  aria-pressed={sample.brief === typed.text}
                  className={`max-w-full ${pressed}`}
                  onClick={() => onTyped(typeSample(sample))}
                >
                  <span className="truncate">{sample.title}</span>
                </Button>
              ))}
            </div>
          )}
        </div>
      )}
    </section>
  );
}
