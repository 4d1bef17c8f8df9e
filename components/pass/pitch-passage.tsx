"use client";

import { clsx } from "clsx";
import { Fragment, type KeyboardEvent, type ReactNode, useId, useState } from "react";
import type { ClaimView } from "@/lib/ledger/shapes";
import { Chips } from "./chips";

/** A paragraph of the pitch. Choosing one of its sentences shows that sentence's sources beneath it. */
export function PitchPassage({ title, claims }: { title: string; claims: readonly ClaimView[] }): ReactNode {
  const [chosenRef, choose] = useState<string | null>(null);
  const sourcesId = useId();
  const chosen = claims.find(({ claimRef }) => claimRef === chosenRef);
  const toggle = (claimRef: string): void => choose(claimRef === chosenRef ? null : claimRef);

  function onKeyDown(event: KeyboardEvent, claimRef: string): void {
    if (event.key === "Escape") choose(null);
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle(claimRef);
  }

  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-1 sm:grid-cols-[7.5rem_minmax(0,1fr)]">
      <h3 className="text-xs font-medium text-faint sm:pt-1.5">{title}</h3>
      <div className="max-w-[68ch]">
        <p className="text-base leading-7">
          {claims.map(({ claimRef, text }) => (
            <Fragment key={claimRef}>
              {/* A real button would not wrap with the lines of the paragraph. */}
              <span
                role="button"
                tabIndex={0}
                aria-expanded={claimRef === chosenRef}
                aria-controls={sourcesId}
                onClick={() => getSelection()?.isCollapsed !== false && toggle(claimRef)}
                onKeyDown={(event) => onKeyDown(event, claimRef)}
                className={clsx(
                  "cursor-pointer rounded-xs box-decoration-clone py-0.5",
                  claimRef === chosenRef ? "bg-accent-soft" : "hover:bg-subtle",
                )}
              >
                {text}
              </span>{" "}
            </Fragment>
          ))}
        </p>
        <div id={sourcesId} aria-live="polite">
          {chosen && <Sources claim={chosen} />}
        </div>
      </div>
    </div>
  );
}

function Sources({ claim: { sources, fedBy } }: { claim: ClaimView }): ReactNode {
  // A source that is a record is shown as its chip, which opens it.
  const others = sources.filter(
    ({ kind }) => kind === "brief" || kind === "affordance" || kind.startsWith("composed_"),
  );
  return (
    <div role="group" aria-label="Sources" className="mt-2 grid gap-1.5 border-l-2 border-accent py-0.5 pl-3">
      {others.length > 0 && (
        <p className="text-xs text-muted">{others.map(({ label }) => label).join(" · ")}</p>
      )}
      {fedBy.length > 0 && <Chips chips={fedBy} label="What fed this sentence" />}
    </div>
  );
}
