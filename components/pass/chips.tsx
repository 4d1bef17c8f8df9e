import { BookOpen, Handshake, Layers, type LucideIcon, Megaphone, Tag, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { ChipView } from "@/lib/ledger/shapes";

const TYPES: Record<ChipView["ingredientType"], { name: string; Icon: LucideIcon }> = {
  inventory_bundle: { name: "Inventory", Icon: Layers },
  signal: { name: "Audience", Icon: Users },
  pricing_fact: { name: "Rate card", Icon: Tag },
  exchange_rate: { name: "Exchange rate", Icon: Tag },
  operating_instructions: { name: "Playbook", Icon: BookOpen },
  buyer_instructions: { name: "Buyer terms", Icon: Handshake },
  selling_point: { name: "Your marketing", Icon: Megaphone },
  case_study: { name: "Your marketing", Icon: Megaphone },
};

/** Ingredients under the names that they had when the pass was composed. */
export function Chips({ chips, label }: { chips: readonly ChipView[]; label: string }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5">
      {chips.map((chip, index) => {
        const { name, Icon } = TYPES[chip.ingredientType];
        return (
          <li key={index} className="flex max-w-full gap-1.5 rounded-md border bg-surface px-2 py-1 text-xs">
            <Icon aria-hidden className="mt-0.5 size-3 shrink-0 text-faint" />
            <span className="min-w-0">
              {!chip.label.startsWith(`${name} `) && <span className="mr-0.5 text-faint">{name} </span>}
              {chip.label}
              {/* Only a check that ran and found nothing may say so. */}
              {chip.ownerState === "ingredient_removed" && (
                <span className="text-caution"> · no longer exists</span>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
