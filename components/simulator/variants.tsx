import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { DeclarationForm } from "@/components/declaration/declaration-form";
import { blankDeclaration, type TypedDeclaration } from "@/components/declaration/read-declaration";
import { Button } from "@/components/ui/button";

export interface Variant {
  label: string;
  declaration: TypedDeclaration;
}

export interface VariantsState {
  variants: Variant[];
  /** The label of the one whose form is open. */
  editing: string | null;
}

interface VariantsProps {
  value: VariantsState;
  onChange: (value: VariantsState) => void;
  currency: string;
  currencies: readonly string[];
  /** At the end of the row of buttons. */
  children: ReactNode;
}

export const LABELS = ["Variant A", "Variant B", "Variant C"];

/** Adds, chooses and removes variants, and holds the chosen one's form. */
export function Variants({
  value: { variants, editing },
  onChange,
  currency,
  currencies,
  children,
}: VariantsProps): ReactNode {
  const free = LABELS.find((label) => !variants.some((variant) => variant.label === label));
  const chosen = variants.find(({ label }) => label === editing);
  const others = variants.filter((variant) => variant !== chosen);
  const keep = (rest: Variant[], variant: Variant): void =>
    onChange({
      variants: [...rest, variant].sort((a, b) => a.label.localeCompare(b.label)),
      editing: variant.label,
    });
  return (
    <section aria-label="Variants" className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-1">
        {variants.map(({ label }) => (
          <Button
            key={label}
            variant="ghost"
            aria-expanded={label === editing}
            className="aria-expanded:bg-accent-soft aria-expanded:text-accent"
            onClick={() => onChange({ variants, editing: label === editing ? null : label })}
          >
            {label}
          </Button>
        ))}
        {free && (
          <Button
            variant={variants.length === 0 ? "primary" : "secondary"}
            onClick={() => keep(variants, { label: free, declaration: blankDeclaration(currency) })}
          >
            <Plus aria-hidden />
            Add variant
          </Button>
        )}
        <div className="ml-auto flex gap-1">
          {chosen && (
            <Button
              variant="ghost"
              onClick={() => onChange({ variants: others, editing: others.at(-1)?.label ?? null })}
            >
              <Trash2 aria-hidden />
              Remove {chosen.label}
            </Button>
          )}
          {children}
        </div>
      </div>
      {chosen && (
        <div role="group" aria-label={`Declaration of ${chosen.label}`} className="card p-4">
          <DeclarationForm
            key={chosen.label}
            value={chosen.declaration}
            onChange={(declaration) => keep(others, { ...chosen, declaration })}
            currencies={currencies}
          />
        </div>
      )}
    </section>
  );
}
