import { findIngredients } from "@/lib/catalog/owners";
import type { Chip } from "@/lib/compose/types";
import { logError } from "@/lib/core/log";
import type { Scope } from "@/lib/db/scope";
import type { ChipView } from "../shapes";

type ViewChip = (chip: Chip, granularity: ChipView["granularity"]) => ChipView;

/** Looks up whether each chip's ingredient still exists. It says "removed" only when the look-up proved it. */
export async function checkOwners(scope: Scope, chips: Chip[]): Promise<ViewChip> {
  // Buyer terms are managed on the buyer, so their chips open nothing.
  const owned = chips.filter((chip) => chip.ingredientType !== "buyer_instructions");
  const exists = await findIngredients(scope, owned).catch((error: unknown) => {
    logError("ingredient_lookup_failed", error, { storefrontId: scope.storefrontId });
    return null;
  });
  const states = new Map<Chip, ChipView["ownerState"]>(
    owned.map((chip, index) => [
      chip,
      !exists ? "owner_unavailable" : exists[index] ? "available" : "ingredient_removed",
    ]),
  );
  return (chip, granularity) => ({
    ingredientType: chip.ingredientType,
    ingredientId: chip.ingredientId,
    label: chip.label,
    granularity,
    version: chip.ingredientType === "operating_instructions" ? (chip.version ?? null) : null,
    ownerState: states.get(chip) ?? "no_owner_surface",
  });
}
