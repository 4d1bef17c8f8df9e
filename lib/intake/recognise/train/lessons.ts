import { budgetKey } from "../choose/budget-options";
import { ASK, NONE, YES, type Option } from "../choose/choice";
import { flightKey } from "../choose/flight-options";
import type { Chosen } from "../choose/decide";
import { nameKey } from "../names/proper-names";
import type { Proposal } from "../propose";
import type { Facts } from "../score/score";

export interface Lesson {
  field: Chosen;
  options: Option<unknown>[];
  /** Of the right answer. */
  key: string;
}

/** What a labelled document teaches. A label may leave fields out. Where no option is right, asking is. */
export function lessonsIn({ options, lists }: Proposal, label: Partial<Facts>): Lesson[] {
  const kind: Lesson[] =
    label.isBrief === undefined
      ? []
      : [{ field: "isBrief", options: options.isBrief, key: label.isBrief ? YES : NONE }];
  if (label.isBrief === false) return kind;
  const keys = {
    advertiser: label.advertiser && nameKey(label.advertiser),
    operator: label.operator && nameKey(label.operator),
    budget: label.budget && budgetKey(label.budget),
    flight: label.flight && flightKey(label.flight),
    respondBy: label.respondBy,
  };
  const values = (["advertiser", "operator", "budget", "flight", "respondBy"] as const).flatMap(
    (field): Lesson[] => {
      if (keys[field] === undefined) return [];
      const key = keys[field] ?? (label.ask?.includes(field) ? ASK : NONE);
      return [
        { field, options: options[field], key: options[field].some((each) => each.key === key) ? key : ASK },
      ];
    },
  );
  const listed = (["countries", "channels"] as const).flatMap((field) => {
    const wanted: string[] | undefined = label[field];
    return wanted
      ? [...lists[field]].map(([code, choice]): Lesson => ({
          field,
          options: choice,
          key: wanted.includes(code) ? YES : NONE,
        }))
      : [];
  });
  return [...kind, ...values, ...listed].filter((lesson) => lesson.options.length > 1);
}
