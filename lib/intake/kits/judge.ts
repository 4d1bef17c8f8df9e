import { pricingModelLabel } from "@/lib/brief/labels";
import type { Catalog } from "@/lib/catalog/catalog";
import { capitalised } from "@/lib/core/capitalised";
import { dayOf } from "@/lib/core/format-time";
import { CLAIM_KINDS, type Claim, type Ruling } from "./claim";
import {
  judgeAudience,
  judgeChannel,
  judgeFormat,
  judgeMarket,
  judgeReach,
  productsMeant,
} from "./judge-offer";
import { judgePrice } from "./judge-price";
import { type Clause, type Mention, only } from "./mention";
import { ruling, type Setting, settingOf } from "./setting";

type Claimed = Mention<Claim["kind"]>;

const BOUNDS = { exact: "", from: "From ", up_to: "Up to ", minimum_spend: "Minimum spend of " };

/** Why no catalog could settle it, whatever it held. */
function beyondRecords(mention: Claimed, said: readonly Mention[]): string | null {
  if (mention.kind === "reach" && mention.monthly === null) {
    return mention.impressions
      ? "The kit gives no period for these impressions."
      : "The catalog records impressions, not people, visits or downloads.";
  }
  if (mention.kind !== "audience") return null;
  if (only(said, "audience").some(({ measured }) => measured))
    return "The catalog holds no measurements of who the audience is.";
  return mention.ids.length === 0 ? "No audience in the catalog goes by this name." : null;
}

function rule(mention: Claimed, said: readonly Mention[], setting: Setting): Ruling | Promise<Ruling> {
  const beyond = beyondRecords(mention, said);
  if (beyond) return ruling("unchecked", beyond);
  if (setting.unknown) return ruling("unchecked", `No product in the catalog matches “${setting.unknown}”.`);
  if (mention.kind === "channel") return judgeChannel(mention, setting);
  if (mention.kind === "market") return judgeMarket(mention, setting);
  const groups = productsMeant(setting);
  if (!Array.isArray(groups)) return groups;
  if (mention.kind === "format") return judgeFormat(mention, groups);
  if (mention.kind === "audience") return judgeAudience(mention, groups, setting);

  // A figure for "native" or for "300x250" is about the products that take it, unless it names its own.
  const named = only(setting.context, "product").length > 0;
  const formats = only(named ? [] : setting.context, "format").map(({ ids }) => new RegExp(ids));
  const items = [...new Set(groups.flat())].filter(
    ({ bundle }) => formats.length === 0 || formats.some((is) => bundle.formats.some((id) => is.test(id))),
  );
  if (items.length === 0)
    return ruling("unchecked", "It is for a format that these products do not list.", groups.flat());
  return mention.kind === "price"
    ? judgePrice(mention, items, setting)
    : judgeReach(mention.monthly ?? 0, items, setting);
}

function labelOf(mention: Claimed): string {
  if (mention.kind !== "price") return capitalised(mention.label);
  const model = mention.model ? ` ${pricingModelLabel(mention.model, mention.timeUnit)}` : "";
  return BOUNDS[mention.bound] + mention.label + model;
}

/** The claims of one passage, each with what the catalog says of it. A claim may read the whole catalog. */
export async function judge(
  clauses: readonly Clause[],
  catalog: Catalog,
  now: Date,
  pace: Setting["pace"],
): Promise<Claim[]> {
  const today = dayOf(now.toISOString(), catalog.storefront.timeZone);
  const claims = new Map<string, Claim>();
  for (const { said, context } of clauses) {
    const setting = { ...settingOf(catalog, context, today), now, pace };
    for (const mention of only(said, ...CLAIM_KINDS)) {
      await pace();
      const claim = { kind: mention.kind, label: labelOf(mention), ...(await rule(mention, said, setting)) };
      claims.set(`${claim.label} ${claim.reason}`, claim);
    }
  }
  return [...claims.values()];
}
