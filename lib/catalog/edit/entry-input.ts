import { z } from "zod";
import { exact } from "@/lib/money/money";
import { amountInput, currencyInput } from "@/lib/money/schema";
import { STRENGTHS } from "./choices";
import {
  boundInput,
  checkMinSpend,
  lineInput,
  oneOf,
  overlay,
  priceInput,
  pricingModelInput,
  recordIdInput,
  refuseField,
  textInput,
} from "./fields";
import { hintsInput } from "./hints-input";

function note(lengthMax: number): z.ZodType<string | null, string | null> {
  return textInput(lengthMax)
    .nullable()
    .transform((text) => text || null);
}

/** Every field of a rate-card entry. Extend or pick from it; `entryInput` adds the defaults and the rules. */
export const entryFields = z.strictObject({
  label: lineInput(160, "Enter a label."),
  appliesWhen: textInput(2_000),
  pricingModel: pricingModelInput,
  currency: currencyInput,
  targetPrice: priceInput.nullable(),
  floorPrice: boundInput.nullable(),
  ceilingPrice: priceInput.nullable(),
  minSpend: amountInput.nullable(),
  strength: oneOf(STRENGTHS, `a strength: ${STRENGTHS.join(", ")}`),
  hints: hintsInput,
  provenance: note(500),
  notes: note(2_000),
});

const USUAL: Omit<z.output<typeof entryFields>, "label" | "currency"> = {
  appliesWhen: "",
  pricingModel: "cpm",
  targetPrice: null,
  floorPrice: null,
  ceilingPrice: null,
  minSpend: null,
  strength: "default",
  hints: {},
  provenance: null,
  notes: null,
};

const isAbove = (a: string | null, b: string | null): boolean => a !== null && b !== null && exact(a).gt(b);

/** A whole entry: a label, and a target or a floor. `id` names an entry that exists, or is the caller's choice. */
export const entryInput = entryFields
  .partial()
  .extend({ id: recordIdInput.optional(), label: entryFields.shape.label })
  .transform((given) => overlay(USUAL, given))
  .superRefine((entry, context) => {
    const { targetPrice: target, floorPrice: floor, ceilingPrice: ceiling } = entry;
    if (!isAbove(target ?? floor, "0"))
      refuseField(context, "targetPrice", "Give a target, a floor or both.");
    if (isAbove(floor, target)) refuseField(context, "floorPrice", "The floor is above the target.");
    if (isAbove(target ?? floor, ceiling)) {
      refuseField(context, "ceilingPrice", `The ceiling is below the ${target ? "target" : "floor"}.`);
    }
    checkMinSpend(entry, context);
  });
export type EntryInput = z.output<typeof entryInput>;
