import type { Catalog } from "@/lib/catalog/catalog";
import { inventoryOf } from "@/lib/compose/inventory/inventory";
import { ON_SUBJECT, scoreTerms, termWeights } from "@/lib/compose/rank";
import { isFor, readAsk, type Ask } from "@/lib/compose/words/read-ask";

const DESCRIBED_MAX = 3;
const READ_MAX = 20_000;
/** What was offered says more than what was asked for. */
const BRIEF_WEIGHT = 0.5;

/**
 * The nearest bundles to a response that names none, as one from before today's catalog will: the best in
 * each channel that it offers or, where it offers no channel, those on its subjects.
 */
export function bundlesDescribedIn(catalog: Catalog, text: string, brief: Ask): string[] {
  const inventory = inventoryOf(catalog);
  const { wishes } = readAsk(text.slice(0, READ_MAX));
  const refused = wishes.filter((wish) => !isFor(wish) && wish.kind !== "market").flatMap(({ keys }) => keys);
  const open = inventory.all.without(inventory.having(refused));
  const scores = scoreTerms(inventory, termWeights(wishes.filter(({ topic }) => topic)));
  const channels = wishes.filter((wish) => wish.kind === "channel" && isFor(wish));
  const onItsSubjects = open.scoring(scores, ON_SUBJECT);

  scoreTerms(inventory, termWeights(brief.wishes.filter(({ topic }) => topic))).forEach((score, position) => {
    scores[position] = (scores[position] ?? 0) + BRIEF_WEIGHT * score;
  });
  inventory.general.raise(scores, ON_SUBJECT);
  const best =
    channels.length > 0
      ? channels.flatMap(({ keys }) => open.and(inventory.having(keys)).top(scores, 1))
      : onItsSubjects.top(scores, DESCRIBED_MAX);
  return [...new Set(best.map(({ position }) => inventory.at(position).bundle.id))].slice(0, DESCRIBED_MAX);
}
