import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/field";
import type { Source } from "../entry";
import { sourceInput } from "../source-input";
import type { Passage } from "./claim-line";

/** Lets an admin word a backed passage and confirm it as a selling point. */
export function AddToMarketing({ source, passage }: { source: Source; passage: Passage }): ReactNode {
  const change = useChange();
  const [statement, setStatement] = useState<string | null>(null);
  const [saved, setSaved] = useState({ marketingId: passage.marketingId, created: false });
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function confirm(words: string): Promise<void> {
    setBusy(true);
    const input = await sourceInput(source);
    const answer = input.error
      ? input
      : await change("confirm_kit_claims", {
          ...input.data,
          passages: [{ at: passage.at, statement: words }],
        });
    const result = answer.data?.results[0];
    setError(answer.error?.message.replace(/^passages\S*: /, "") ?? result?.refusal ?? undefined);
    if (result) setSaved(result);
    setBusy(false);
  }

  if (saved.marketingId) {
    return (
      <p className="text-xs text-positive">
        {saved.created ? "Confirmed as" : "This is already"}{" "}
        <Link href={`/catalog/marketing?open=${saved.marketingId}`} prefetch={false} className="link">
          a selling point
        </Link>
        .
      </p>
    );
  }
  if (passage.obstacle) return <p className="text-xs text-muted">{passage.obstacle}</p>;
  if (statement === null) {
    return (
      <Button size="sm" className="justify-self-start" onClick={() => setStatement(passage.statement)}>
        Add to marketing
      </Button>
    );
  }
  const hint = passage.claims.some(({ kind }) => kind === "price")
    ? "The price is left out: it could go stale or contradict a quote."
    : "Only the claims above were checked. You vouch for the other words.";
  return (
    <div className="grid grid-cols-1 gap-2">
      <Field label="What buyers will read" hint={hint} error={error}>
        {(control) => (
          <Textarea
            {...control}
            autoFocus
            rows={3}
            value={statement}
            onChange={({ target }) => setStatement(target.value)}
          />
        )}
      </Field>
      <div className="flex gap-2">
        <Button size="sm" variant="primary" disabled={busy} onClick={() => void confirm(statement)}>
          Confirm selling point
        </Button>
        <Button size="sm" variant="ghost" disabled={busy} onClick={() => setStatement(null)}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
