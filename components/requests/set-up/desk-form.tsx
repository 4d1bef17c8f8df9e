"use client";

import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useRef } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import type { NamedCurrency } from "@/lib/money/currency-names";
import { Lists, OwnCriteria } from "./list-sections";
import { Answers, Exceptions, People, Reminders, Scoring } from "./main-sections";
import type { SetUp } from "./typed-desk";
import { useDeskForm } from "./use-desk-form";

const FIRST_GAP = "[aria-invalid]:not([role=radiogroup]), [aria-invalid] input";

export function DeskForm({ setUp, currencies }: { setUp: SetUp; currencies: NamedCurrency[] }): ReactNode {
  const form = useDeskForm(setUp);
  const fields = useRef<HTMLFieldSetElement>(null);
  const locked = !useHydrated() || form.busy;
  const { bind, gaps } = form;

  function showGap(): void {
    const control = fields.current?.querySelector<HTMLElement>(FIRST_GAP);
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: "center" });
  }

  async function save(): Promise<void> {
    if (await form.save()) requestAnimationFrame(showGap);
  }

  const verb = form.overtaken ? "Save mine over it" : setUp.desk ? "Save changes" : "Confirm the desk";
  return (
    <div className="grid min-w-0 gap-6">
      {/* Text typed before the script runs, or during a save, would be replaced. */}
      <fieldset ref={fields} disabled={locked} className="grid min-w-0 gap-8 **:scroll-mb-24">
        <Answers bind={bind} />
        <People bind={bind} team={setUp.team} />
        <Scoring bind={bind} ownCriteria={form.typed.ownCriteria} currencies={currencies} />
        <OwnCriteria form={form} />
        <Reminders bind={bind} />
        <Lists form={form} setUp={setUp} />
        <Exceptions bind={bind} />
      </fieldset>
      <div className="card sticky bottom-3 grid gap-2 p-2 shadow-lg">
        {form.failure && <Notice tone="negative">{form.failure}</Notice>}
        <div aria-live="polite" className="empty:hidden">
          {form.overtaken && (
            <Notice tone="caution">
              Version {setUp.version} was saved while you were typing. It is under Versions, below. Your
              changes are kept, and not yet saved.
            </Notice>
          )}
        </div>
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p role="status" className="flex-1 pl-2 whitespace-nowrap text-muted">
            {gaps.length > 0 ? (
              <button type="button" className="min-h-6 font-medium text-negative underline" onClick={showGap}>
                {gaps.length === 1 ? "1 gap" : `${gaps.length} gaps`} to fill
              </button>
            ) : form.unsaved || !setUp.desk ? (
              "Not saved"
            ) : (
              `Saved as version ${setUp.version}`
            )}
          </p>
          {form.unsaved && (
            <ConfirmButton
              subject="changes"
              verb="Discard"
              title="Discard your changes?"
              consequence="Everything that you have typed here since the last save is removed."
              done="Changes discarded"
              run={() => {
                form.discard();
                return Promise.resolve({ error: null });
              }}
            />
          )}
          {setUp.desk && !form.unsaved && !form.busy ? (
            <Link href="/requests" prefetch={false} className={buttonClass()}>
              Open Requests
            </Link>
          ) : (
            <Button variant="primary" disabled={locked} onClick={() => void save()}>
              {form.busy && <LoaderCircle aria-hidden className="animate-spin" />}
              {verb}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
