import { typeAdjustment } from "@/components/adjust/typed-adjustment";
import { readDeclaration, type TypedDeclaration } from "@/components/declaration/read-declaration";
import type { SavedVariant } from "@/lib/simulator/saved/shapes";
import type { SourceKind } from "@/lib/simulator/saved/vocabulary";

export const SAVED_PATH = "/simulator/saved";

export function scenarioHref(scenarioId: string, revisionId?: string): string {
  return `${SAVED_PATH}/${scenarioId}${revisionId ? `?revision=${revisionId}` : ""}`;
}

export const SOURCE_WORDS: Record<SourceKind, string> = {
  sample: "Invented sample",
  live_observed: "Past brief",
  seller_provided: "Typed brief",
};

export function typeVariant({ overrides, bundleNames }: SavedVariant, currency: string): TypedDeclaration {
  return typeAdjustment(overrides, currency, (id) => bundleNames[id] ?? id).declaration;
}

export function declarationWords(variant: SavedVariant): string {
  return readDeclaration(typeVariant(variant, "")).summary.join(" · ") || "Nothing declared";
}
