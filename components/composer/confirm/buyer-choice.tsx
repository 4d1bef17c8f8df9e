import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import type { SuggestedBuyer } from "@/lib/intake/confirm/shapes";
import { Choice } from "./choice";
import type { Draft } from "./draft";

interface BuyerChoiceProps {
  buyers: readonly SuggestedBuyer[];
  draft: Draft;
  error: string | undefined;
  onChange: (draft: Draft) => void;
}

/** The buyer as the tool takes it, from a domain, a web address or an email address. */
export function buyerOf(
  { buyer, domains }: Draft,
  buyers: readonly SuggestedBuyer[],
): SuggestedBuyer["buyer"] | null {
  if (buyer === "none") return null;
  if (buyer !== "other") return buyers[buyer]?.buyer ?? null;
  const bare = (typed: string): string | null =>
    typed.trim().replace(/^(.*:\/\/|.*@)?(www\.)?|\/.*/gi, "") || null;
  return { brand: bare(domains.brand), operator: bare(domains.operator), accountId: null };
}

/** Nobody is chosen to begin with: a name in a document proves nothing, and a buyer brings their prices. */
export function BuyerChoice({ buyers, draft, error, onChange }: BuyerChoiceProps): ReactNode {
  const choosing = (buyer: Draft["buyer"]): object => ({
    name: "buyer",
    checked: draft.buyer === buyer,
    onChange: () => onChange({ ...draft, buyer }),
  });
  const domain = (party: keyof Draft["domains"], label: string): ReactNode => (
    <Field label={label}>
      {(control) => (
        <Input
          {...control}
          autoCapitalize="none"
          placeholder="name.example"
          value={draft.domains[party]}
          onChange={({ target }) =>
            onChange({ ...draft, domains: { ...draft.domains, [party]: target.value } })
          }
        />
      )}
    </Field>
  );
  return (
    <fieldset className="grid min-w-0 gap-1.5 border-t py-3.5">
      <legend className="float-left font-medium">Buyer</legend>
      <Choice {...choosing("none")} note="The answer uses your public prices.">
        Record no buyer
      </Choice>
      {buyers.map(({ label, because, hasTerms }, index) => (
        <Choice
          key={label}
          {...choosing(index)}
          note={`${because} ${hasTerms ? "The answer uses their terms, with any discount that they have." : "They have no terms, so the answer uses your public prices."}`}
        >
          It is from {label}
        </Choice>
      ))}
      <Choice {...choosing("other")} note="The answer uses any terms that you hold for their domains.">
        {buyers.length > 0 ? "Name another buyer" : "Name the buyer"}
      </Choice>
      {draft.buyer === "other" && (
        <div className="mt-1 grid grid-cols-2 gap-2">
          {domain("brand", "Advertiser’s domain")}
          {domain("operator", "Agency’s domain")}
        </div>
      )}
      {error && (
        <p role="alert" className="text-xs text-negative">
          {error}
        </p>
      )}
    </fieldset>
  );
}
