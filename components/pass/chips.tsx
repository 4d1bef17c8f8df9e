import { clsx } from "clsx";
import {
  ArrowRightLeft,
  BookOpen,
  GraduationCap,
  Handshake,
  Layers,
  Library,
  type LucideIcon,
  Megaphone,
  Tag,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import type { ChipView } from "@/lib/ledger/shapes";
import { OwnerLink } from "./way-back";

/** `owner` is the address of the record, less its id. */
const TYPES: Record<ChipView["ingredientType"], { name: string; Icon: LucideIcon; owner?: string }> = {
  inventory_bundle: { name: "Inventory", Icon: Layers, owner: "/catalog/inventory?open=" },
  signal: { name: "Audience", Icon: Users, owner: "/catalog/audiences?open=" },
  pricing_fact: { name: "Rate card", Icon: Tag, owner: "/catalog/rate-card?open=" },
  exchange_rate: { name: "Exchange rate", Icon: ArrowRightLeft, owner: "/catalog/exchange-rates?open=" },
  operating_instructions: { name: "Playbook", Icon: BookOpen, owner: "/catalog/playbook?version=" },
  buyer_instructions: { name: "Buyer terms", Icon: Handshake },
  selling_point: { name: "Your marketing", Icon: Megaphone, owner: "/catalog/marketing?open=" },
  case_study: { name: "Your marketing", Icon: Megaphone, owner: "/catalog/marketing?open=" },
  taught_guidance: { name: "Taught guidance", Icon: GraduationCap, owner: "/library/pairs?open=" },
  library_unit: { name: "Quoted from", Icon: Library, owner: "/library?open=" },
};

const UNTAPPABLE: Partial<Record<ChipView["ownerState"], string>> = {
  no_owner_surface: "Shown for context. Terms are managed on the buyer.",
  owner_unavailable: "This could not be looked up just now.",
};

/** Ingredients under the names that they had when the pass was composed. */
export function Chips({ chips, label }: { chips: readonly ChipView[]; label: string }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5">
      {chips.map((chip, index) => (
        <li key={index} className="flex max-w-full">
          <Chip chip={chip} />
        </li>
      ))}
    </ul>
  );
}

function Chip({ chip }: { chip: ChipView }): ReactNode {
  const { ingredientId, label, ownerState, changedSince } = chip;
  const { name, Icon, owner } = TYPES[chip.ingredientType];
  // Only a check that ran and found nothing may say that something is gone.
  const note = ownerState === "ingredient_removed" ? "no longer exists" : changedSince && "changed since";
  const namesItsKind = label.startsWith(
    chip.ingredientType === "buyer_instructions" ? "Terms for " : `${name} `,
  );
  const look = "flex min-w-0 gap-1.5 rounded-md border px-2 py-1 text-xs";
  const content = (
    <>
      <Icon aria-hidden className="mt-0.5 size-3 shrink-0 text-faint" />
      <span className="min-w-0">
        {!namesItsKind && <span className="mr-0.5 text-faint">{name} </span>}
        <span className="in-[a]:text-accent in-[a:hover]:underline">{label}</span>
        {note && <span className="text-caution"> · {note}</span>}
      </span>
    </>
  );
  return ownerState === "available" && owner ? (
    <OwnerLink
      href={owner + encodeURIComponent(ingredientId)}
      className={clsx(look, "bg-surface hover:border-accent")}
    >
      {content}
    </OwnerLink>
  ) : (
    <span title={UNTAPPABLE[ownerState]} className={look}>
      {content}
    </span>
  );
}
