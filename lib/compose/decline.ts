import { confirmedIn } from "@/lib/brief/entered-brief";
import { domainNamed } from "@/lib/brief/party";
import { formatMoney } from "@/lib/money/format";
import { compare } from "@/lib/money/money";
import type { Request } from "./request";
import type { ComposeInput, Gap } from "./types";
import { tokenize } from "./words/tokens";

export interface Decline {
  /** For the buyer. It names no private figure or list. */
  reason: string;
  /** For the seller. */
  because: string;
  gaps?: Gap[];
}

const stemsOf = (text: string): string[] => tokenize(text).map((token) => token.stem);

/** "Gambling" covers the sectors "Online gambling" and "gambling_betting.casino". */
export function inCategory(sectors: readonly string[], category: string): boolean {
  if (sectors.length === 0) return false;
  const wanted = stemsOf(category);
  return (
    wanted.length > 0 && sectors.map(stemsOf).some((stems) => wanted.every((stem) => stems.includes(stem)))
  );
}

/** Whether a person, or a rule of the Playbook, turns the whole brief down. */
export function findDecline(input: ComposeInput, request: Request): Decline | null {
  const { catalog, declaration, buyer, brief, basePass } = input;
  if (declaration?.passReason !== undefined) {
    return { reason: declaration.passReason, because: "A person passed on this brief." };
  }
  if (!catalog.playbook) return null;
  const { blockedAdvertisers, blockedCategories, minimumBudgets } = catalog.playbook.rules;

  // A person may have given only a name. A brand that they confirmed stands in its place.
  const name = buyer.brand ?? confirmedIn(basePass?.briefs[0] ?? brief)?.advertiser;
  const advertiser =
    blockedAdvertisers.find((blocked) =>
      request.brands.some((brand) => brand === blocked || brand.endsWith(`.${blocked}`)),
    ) ??
    (name && domainNamed(name, blockedAdvertisers));
  if (advertiser) {
    return {
      reason: "We are not able to take campaigns for this advertiser.",
      because: `The Playbook blocks the advertiser ${advertiser}.`,
    };
  }
  const sectors = [
    ...request.sectors,
    ...request.brands.flatMap((brand) => catalog.sectors.get(brand) ?? []),
  ];
  const category = blockedCategories.find((blocked) => inCategory(sectors, blocked));
  if (category) {
    return {
      reason: "We do not take advertising in this advertiser's category.",
      because: `The Playbook blocks the category ${category}.`,
    };
  }
  // A figure that we read from prose is not sure enough to turn a buyer away.
  const most = request.filters.budget_range && request.budget?.max;
  const minimum = minimumBudgets.find(({ currency }) => currency === most?.currency);
  if (most && minimum && compare(most, minimum) < 0) {
    const words = "The budget is below the minimum that we take for a campaign.";
    return {
      reason: `${words} We would gladly look at a larger one.`,
      gaps: [{ kind: "budget", asked: formatMoney(most), words }],
      because: `The budget of ${formatMoney(most)} is under the Playbook’s minimum of ${formatMoney(minimum)}.`,
    };
  }
  return null;
}
