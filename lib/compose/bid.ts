import { thresholdsOf } from "@/lib/catalog/doctrine";
import type { Pick } from "./basket";
import type { Work } from "./choose";
import type { Decline } from "./decline";
import { categoryFit, gapsIn, type Check } from "./gaps";

const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

/** Whether the Playbook's doctrine would rather pass than send these lines. */
export function findPass(work: Work, picks: readonly Pick[], checks: readonly Check[]): Decline | null {
  const { minimumCategoryFit, counterAppetite } = thresholdsOf(work.catalog.playbook?.rules.doctrine);
  const pass = (because: string): Decline => {
    const gaps = gapsIn(checks);
    const reason = [
      "We are not the right fit for this brief.",
      ...gaps.slice(0, 3).map(({ words }) => words),
    ];
    return { reason: reason.join(" "), because, gaps };
  };
  const fit = minimumCategoryFit > 0 ? categoryFit(work, picks) : 1;
  if (fit < minimumCategoryFit) {
    return pass(
      `The subject fits ${percent(fit)}, and the Playbook’s doctrine asks for ${percent(minimumCategoryFit)}.`,
    );
  }
  const asks = checks.filter(({ kind }) => kind !== "subject");
  const unmet = asks.filter(({ met }) => !met).length;
  if (unmet === 0 || unmet / asks.length <= counterAppetite) return null;
  return pass(
    `We meet ${asks.length - unmet} of the brief’s ${asks.length} asks, and the Playbook’s doctrine counters only when at most ${percent(counterAppetite)} go unmet.`,
  );
}
