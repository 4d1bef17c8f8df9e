import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { SummaryLine } from "@/lib/approvals/summary";
import {
  isRemoved,
  lineOf,
  readLine,
  type TypedAdjustment,
  type TypedLine,
  withLine,
  withRemoved,
} from "./typed-adjustment";

interface LineFieldsProps {
  line: SummaryLine;
  /** Why this line cannot be offered as it stands. */
  refusal: string | null;
  value: TypedAdjustment;
  onChange: (value: TypedAdjustment) => void;
}

/** The fields that set one line apart from the rest of the plan. */
export function LineFields({ line, refusal, value, onChange }: LineFieldsProps): ReactNode {
  const { productId, name, before, after } = line;
  const typed = lineOf(value, productId);
  const { problems } = readLine(typed);
  const removed = isRemoved(value, productId);
  const change = (part: Partial<TypedLine>): void => onChange(withLine(value, { ...typed, ...part }));
  const typing = (field: "price" | "share"): object => ({
    value: typed.addedValue ? "" : typed[field],
    disabled: typed.addedValue,
    autoComplete: "off",
    onChange: (event: { target: HTMLInputElement }) => change({ [field]: event.target.value }),
  });
  const toggle = (): void => onChange(withRemoved(value, { id: productId, name }, !removed));
  return (
    <div role="group" aria-label={name} className="grid grid-cols-2 gap-x-4 gap-y-2 @2xl:grid-cols-4">
      {!removed && (
        <>
          <Field
            label={`Set the price, ${(after ?? before)?.price.currency}`}
            error={problems.price}
            className="gap-1! [&>label]:text-xs"
          >
            {(control) => (
              <Input {...control} {...typing("price")} inputMode="decimal" placeholder="As composed" />
            )}
          </Field>
          <Field label="Set the share, %" error={problems.share} className="gap-1! [&>label]:text-xs">
            {(control) => (
              <Input {...control} {...typing("share")} inputMode="numeric" placeholder="As composed" />
            )}
          </Field>
          <label className="flex h-8 items-center gap-2 @2xl:mt-5">
            <input
              type="checkbox"
              className="size-4 accent-accent"
              checked={typed.addedValue}
              onChange={(event) => change({ addedValue: event.target.checked })}
            />
            Free, as added value
          </label>
        </>
      )}
      <Button onClick={toggle} className={removed ? "justify-self-start" : "justify-self-end @2xl:mt-5"}>
        {removed ? "Put it back" : "Remove"}
      </Button>
      {refusal && (
        <Notice tone="negative" className="col-span-full">
          {refusal}
        </Notice>
      )}
    </div>
  );
}
