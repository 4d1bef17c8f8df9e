import { channelLabel } from "@/lib/brief/labels";
import { CHANNELS } from "@/lib/brief/vocabulary";
import { DOCTRINES, type Thresholds } from "@/lib/catalog/doctrine";
import { POSTURE_EFFECTS, POSTURE_LABELS } from "@/lib/catalog/postures";
import type { Doctrine, PlaybookRules } from "@/lib/catalog/records";
import { formatMoney } from "@/lib/money/format";

export const RULE_LABELS = {
  blockedCategories: "Blocked categories",
  blockedAdvertisers: "Blocked advertisers",
  minimumBudgets: "Minimum budget",
  buyCeilings: "Media buy ceiling",
  priorities: "Priorities",
  defaultPosture: "Default posture",
  doctrine: "Doctrine",
} satisfies Record<keyof PlaybookRules, string>;

export const NO_DOCTRINE_EFFECT = "Answers whatever it can. Every floor holds.";

export const FLOOR_LABELS: Record<Thresholds["floorPosture"], string> = {
  hold_floor: "Every floor holds",
  flex_floor: "Only hard floors hold",
};

export function asPercent(fraction: number): string {
  return String(Number((fraction * 100).toPrecision(12)));
}

function doctrineName(doctrine: Doctrine | null): string {
  if (!doctrine) return "None";
  if ("variant" in doctrine) return DOCTRINES[doctrine.variant].label;
  const { minimumCategoryFit: fit, counterAppetite: unmet, floorPosture } = doctrine.thresholds;
  const floors = FLOOR_LABELS[floorPosture].toLowerCase();
  return `Custom (a fit of at least ${asPercent(fit)}%, at most ${asPercent(unmet)}% unmet, ${floors})`;
}

/** A bundle or a channel by its name, and a tag as it is. */
export function priorityName(priority: string, bundles: readonly { id: string; name: string }[]): string {
  if (CHANNELS.some((channel) => channel === priority)) return channelLabel(priority);
  return bundles.find(({ id }) => id === priority)?.name ?? priority;
}

const listed = (items: readonly string[]): string => items.join(", ") || "None";

export function describeRules(rules: PlaybookRules): { label: string; value: string; effect?: string }[] {
  const { doctrine, defaultPosture } = rules;
  return [
    { label: RULE_LABELS.blockedCategories, value: listed(rules.blockedCategories) },
    { label: RULE_LABELS.blockedAdvertisers, value: listed(rules.blockedAdvertisers) },
    {
      label: RULE_LABELS.minimumBudgets,
      value: listed(rules.minimumBudgets.map((each) => formatMoney(each))),
    },
    { label: RULE_LABELS.buyCeilings, value: listed(rules.buyCeilings.map((each) => formatMoney(each))) },
    { label: RULE_LABELS.priorities, value: listed(rules.priorities) },
    {
      label: RULE_LABELS.defaultPosture,
      value: POSTURE_LABELS[defaultPosture],
      effect: POSTURE_EFFECTS[defaultPosture],
    },
    {
      label: RULE_LABELS.doctrine,
      value: doctrineName(doctrine),
      effect: doctrine
        ? "variant" in doctrine
          ? DOCTRINES[doctrine.variant].effect
          : undefined
        : NO_DOCTRINE_EFFECT,
    },
  ];
}

const LIST_WORDS = [
  ["blockedCategories", "Blocks advertising in", "No longer blocks advertising in"],
  ["blockedAdvertisers", "Blocks", "No longer blocks"],
  ["priorities", "Favours", "No longer favours"],
] as const;

/** One sentence for each way in which `after` differs from `before`. The order of a list means nothing. */
export function describeChanges(before: PlaybookRules, after: PlaybookRules): string[] {
  const lists = LIST_WORDS.flatMap(([rule, added, removed]) =>
    (
      [
        [added, after, before],
        [removed, before, after],
      ] as const
    ).flatMap(([words, has, lacks]) => {
      const only = has[rule].filter((item) => !lacks[rule].includes(item));
      return only.length > 0 ? [`${words} ${only.join(", ")}.`] : [];
    }),
  );
  const changed = (what: string, name: (rules: PlaybookRules) => string): string[] =>
    name(before) === name(after) ? [] : [`${what} goes from ${name(before)} to ${name(after)}.`];
  const limits = (["minimumBudgets", "buyCeilings"] as const).flatMap((rule) =>
    [...new Set([...before[rule], ...after[rule]].map(({ currency }) => currency))].flatMap((currency) =>
      changed(`The ${RULE_LABELS[rule].toLowerCase()} in ${currency}`, (rules) => {
        const limit = rules[rule].find((each) => each.currency === currency);
        return limit ? formatMoney(limit) : "none";
      }),
    ),
  );
  return [
    ...lists,
    ...limits,
    ...changed("The default posture", ({ defaultPosture }) => POSTURE_LABELS[defaultPosture]),
    ...changed("The doctrine", ({ doctrine }) => doctrineName(doctrine)),
  ];
}
