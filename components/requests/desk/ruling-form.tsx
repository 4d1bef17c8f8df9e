import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Kbd } from "@/components/ui/kbd";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { useDraft } from "@/components/ui/use-draft";
import type { DeskRequest } from "@/lib/requests/shapes";
import type { RuledCategory } from "@/lib/requests/vocabulary";
import { useStep } from "../use-step";
import { CATEGORY_LOOKS } from "../words";

export interface Colleague {
  id: string;
  name: string;
}

interface RulingFormProps {
  request: DeskRequest;
  colleagues: Colleague[];
  onRuled: () => void;
  onClosed: () => void;
}

const DRAFTING = [
  { category: "engage", key: "e", effect: "Draft a yes" },
  { category: "meet", key: "m", effect: "Draft an offer of your meeting slots" },
  { category: "decline", key: "d", effect: "Draft a polite no" },
] as const;

const Key = ({ children }: { children: string }): ReactNode => (
  <span aria-hidden className="flex max-lg:hidden">
    <Kbd>{children.toUpperCase()}</Kbd>
  </span>
);

export function RulingForm({
  request: { id, pile },
  colleagues,
  onRuled,
  onClosed,
}: RulingFormProps): ReactNode {
  const { busy, failure, take } = useStep();
  const [note, setNote] = useDraft<string>(`ruling-note:${id}`);
  const [handing, setHanding] = useState(false);
  const look = { disabled: !useHydrated(), "aria-disabled": busy || undefined, "data-decides": true };

  function rule(category: RuledCategory, personId?: string): void {
    void take({ action: "rule", id, category, personId, note }, () => {
      setNote(null);
      onRuled();
    });
  }

  return (
    <div role="group" aria-label="Your ruling" className="grid grid-cols-1 gap-2">
      {failure && <Notice tone="negative">{failure}</Notice>}
      <div className="flex flex-wrap gap-2">
        {DRAFTING.map(({ category, key, effect }) => (
          <Button
            key={key}
            {...look}
            title={effect}
            data-shortcut={key}
            aria-keyshortcuts={key}
            onClick={() => rule(category)}
          >
            {CATEGORY_LOOKS[category].label} <Key>{key}</Key>
          </Button>
        ))}
        {colleagues.length > 0 && (
          <Button
            {...look}
            data-shortcut="h"
            aria-keyshortcuts="h"
            aria-expanded={handing}
            onClick={() => setHanding(!handing)}
          >
            Hand off <Key>h</Key>
          </Button>
        )}
        <div className="min-w-48 flex-1">
          <Input
            aria-label="Note"
            placeholder="Private note (optional)"
            maxLength={2_000}
            value={note ?? ""}
            onChange={({ target }) => setNote(target.value || null)}
            onKeyDown={({ key, currentTarget }) =>
              (key === "Enter" || key === "Escape") && currentTarget.blur()
            }
          />
        </div>
        {pile === "unsure" && (
          <Button
            {...look}
            variant="ghost"
            title="Close it, with no ruling and no draft"
            onClick={() => void take({ action: "mark_no_reply", id }, onClosed)}
          >
            No reply
          </Button>
        )}
      </div>
      {handing && (
        <form
          className="flex flex-wrap gap-2"
          onKeyDown={({ key }) => key === "Escape" && setHanding(false)}
          onSubmit={(event) => {
            event.preventDefault();
            rule("route", String(new FormData(event.currentTarget).get("personId")));
          }}
        >
          <Select autoFocus name="personId" aria-label="Colleague" className="w-52">
            {colleagues.map((colleague) => (
              <option key={colleague.id} value={colleague.id}>
                {colleague.name}
              </option>
            ))}
          </Select>
          <Button type="submit" variant="primary" aria-disabled={busy || undefined}>
            Hand it over
          </Button>
          <p className="self-center text-xs text-faint">They are told at once, and do not see your note.</p>
        </form>
      )}
    </div>
  );
}
