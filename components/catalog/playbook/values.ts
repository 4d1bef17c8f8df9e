import { FieldProblem, readAmount, typedAmount } from "@/components/catalog/kit/values";
import { type DoctrineVariant, type Thresholds, thresholdsOf } from "@/lib/catalog/doctrine";
import type { Posture } from "@/lib/catalog/postures";
import type { Doctrine, PlaybookRules } from "@/lib/catalog/records";
import { asPercent } from "./describe-rules";
import type { Contents } from "./differences";

export interface TypedLimit {
  currency: string;
  amount: string;
}

export interface PlaybookValues {
  content: string;
  notes: string;
  "rules.blockedCategories": string[];
  "rules.blockedAdvertisers": string[];
  "rules.minimumBudgets": TypedLimit[];
  "rules.buyCeilings": TypedLimit[];
  "rules.priorities": string[];
  "rules.defaultPosture": Posture;
  doctrine: DoctrineVariant | "none" | "custom";
  leastFit: string;
  mostUnmet: string;
  floors: Thresholds["floorPosture"];
}

const typedLimit = ({ currency, amount }: TypedLimit): TypedLimit => ({
  currency,
  amount: typedAmount(amount),
});

function readLimits(
  values: PlaybookValues,
  field: "rules.minimumBudgets" | "rules.buyCeilings",
): TypedLimit[] {
  return values[field].flatMap(({ currency, amount: typed }) => {
    const amount = readAmount(field, typed);
    return amount === null ? [] : { currency, amount };
  });
}

export function valuesOf({ content, rules }: Contents): PlaybookValues {
  const { doctrine } = rules;
  // Only a custom doctrine fills these, so that a conflict never reports a field that is hidden.
  const thresholds = thresholdsOf(doctrine && "thresholds" in doctrine ? doctrine : null);
  return {
    content,
    notes: "",
    "rules.blockedCategories": rules.blockedCategories,
    "rules.blockedAdvertisers": rules.blockedAdvertisers,
    "rules.minimumBudgets": rules.minimumBudgets.map(typedLimit),
    "rules.buyCeilings": rules.buyCeilings.map(typedLimit),
    "rules.priorities": rules.priorities,
    "rules.defaultPosture": rules.defaultPosture,
    doctrine: !doctrine ? "none" : "variant" in doctrine ? doctrine.variant : "custom",
    leastFit: asPercent(thresholds.minimumCategoryFit),
    mostUnmet: asPercent(thresholds.counterAppetite),
    floors: thresholds.floorPosture,
  };
}

function readFraction(values: PlaybookValues, field: "leastFit" | "mostUnmet"): number {
  const typed = values[field].replace("%", "").trim();
  if (!/^\d+(\.\d+)?$/.test(typed) || Number(typed) > 100)
    throw new FieldProblem(field, "Enter a number from 0 to 100.");
  return Number(`${typed}e-2`);
}

function doctrineOf(values: PlaybookValues): Doctrine | null {
  if (values.doctrine === "none") return null;
  if (values.doctrine !== "custom") return { variant: values.doctrine };
  return {
    thresholds: {
      minimumCategoryFit: readFraction(values, "leastFit"),
      counterAppetite: readFraction(values, "mostUnmet"),
      floorPosture: values.floors,
    },
  };
}

/** It may throw a `FieldProblem`. */
export function rulesOf(values: PlaybookValues): PlaybookRules {
  return {
    blockedCategories: values["rules.blockedCategories"],
    blockedAdvertisers: values["rules.blockedAdvertisers"],
    minimumBudgets: readLimits(values, "rules.minimumBudgets"),
    buyCeilings: readLimits(values, "rules.buyCeilings"),
    priorities: values["rules.priorities"],
    defaultPosture: values["rules.defaultPosture"],
    doctrine: doctrineOf(values),
  };
}
