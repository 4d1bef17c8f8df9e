import { findIngredients, type Ingredient } from "@/lib/catalog/owners";
import type { Chip } from "@/lib/compose/types";
import { logError } from "@/lib/core/log";
import type { Scope } from "@/lib/db/scope";
import type { ChipView } from "../shapes";

type ViewChip = (chip: Chip, granularity: ChipView["granularity"]) => ChipView;
type Owner = Pick<ChipView, "ownerState" | "ownerToolName" | "ownerArguments">;

/** The tool that reads each kind of ingredient. Buyer terms are managed on the buyer, so their chips open nothing. */
const OWNER_TOOLS: Record<Chip["ingredientType"], string | null> = {
  inventory_bundle: "get_bundle",
  signal: "get_audience",
  pricing_fact: "get_rate_card_entry",
  exchange_rate: "get_exchange_rate",
  operating_instructions: "get_playbook",
  buyer_instructions: null,
  selling_point: "get_marketing_item",
  case_study: "get_marketing_item",
  taught_guidance: "get_pair",
  library_unit: "get",
};

/** `found` is undefined when the look-up failed, and null when it proved the ingredient gone. */
function ownerOf({ ingredientType, ingredientId }: Chip, found: Ingredient | null | undefined): Owner {
  const ownerToolName = OWNER_TOOLS[ingredientType];
  if (!ownerToolName) return { ownerState: "no_owner_surface" };
  if (!found) return { ownerState: found === null ? "ingredient_removed" : "owner_unavailable" };
  const ownerArguments: Owner["ownerArguments"] =
    ingredientType === "operating_instructions"
      ? { version: Number(ingredientId) }
      : { ...(ingredientType === "library_unit" && { kind: "material" }), id: ingredientId };
  return { ownerState: "available", ownerToolName, ownerArguments };
}

function hasChanged({ version }: Chip, found: Ingredient | null | undefined): boolean | null {
  if (found === null) return true;
  return found && version !== undefined ? found.current !== version : null;
}

/** Looks up what has become of each chip's ingredient. It says "removed" only when the look-up proved it. */
export async function checkOwners(scope: Scope, chips: Chip[]): Promise<ViewChip> {
  const found = await findIngredients(scope, chips).catch((error: unknown) => {
    logError("ingredient_lookup_failed", error, { storefrontId: scope.storefrontId });
    return [];
  });
  const ingredients = new Map(chips.map((chip, index) => [chip, found[index]]));
  return (chip, granularity) => ({
    ingredientType: chip.ingredientType,
    ingredientId: chip.ingredientId,
    label: chip.label,
    granularity,
    version: chip.ingredientType === "operating_instructions" ? (chip.version ?? null) : null,
    ...ownerOf(chip, ingredients.get(chip)),
    changedSince: hasChanged(chip, ingredients.get(chip)),
  });
}
