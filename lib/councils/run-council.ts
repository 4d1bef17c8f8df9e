import type { Catalog } from "@/lib/catalog/catalog";
import type { Checks } from "@/lib/conversations/blocks";
import type { Asking } from "@/lib/intake/model/ask-model";
import type { ConnectedModel } from "@/lib/intake/model/connected-model";
import type { Council } from "./councils";
import { askReviewer } from "./reviewers/ask-reviewer";
import { BUILT_IN_REVIEWS } from "./reviewers/built-in";
import type { Draft } from "./reviewers/review";
import { REVIEWER_LABELS } from "./vocabulary";

export interface Sitting extends Asking {
  catalog: Catalog;
  /** The model for the reviewers that are prompts, or why they do not run. */
  model: ConnectedModel | string;
}

/** It writes nothing, so its findings cannot become an approval. */
export async function runCouncil(
  { name, reviewers, blockedTerms, prompts }: Council,
  draft: Draft,
  { catalog, model, ...asking }: Sitting,
): Promise<Checks> {
  const builtIn = reviewers.map((reviewer) => ({
    reviewer: REVIEWER_LABELS[reviewer],
    ...BUILT_IN_REVIEWS[reviewer](draft, { catalog, blockedTerms }),
  }));
  const asked = prompts.map(async ({ name, prompt }) => ({
    reviewer: name,
    ...(typeof model === "string"
      ? { result: "not_run" as const, text: model }
      : await askReviewer(model, prompt, draft, asking)),
  }));
  return { kind: "checks", council: name, findings: [...builtIn, ...(await Promise.all(asked))] };
}
