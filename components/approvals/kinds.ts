import { subjectAddress } from "@/components/audit/subject-address";
import type { ApprovalView } from "@/lib/tools/approvals/view";

export const PAGE_SIZES = { waiting: 20, decided: 10 };

interface KindWords {
  name: string;
  /** What a rejection does, and who reads its note. */
  rejection: string;
}

export const KINDS: Record<ApprovalView["kind"], KindWords> = {
  revision: { name: "Adjustment", rejection: "It returns to draft with your note. The buyer sees neither." },
  release: {
    name: "Steered pass",
    rejection: "It stays with you and your colleagues. The buyer sees nothing.",
  },
  media_buy: {
    name: "Media buy",
    rejection: "Optional. The buyer is told that you declined, and never sees the note.",
  },
  media_buy_change: {
    name: "Change to a buy",
    rejection: "Optional. The buy stays as it is. The buyer never sees the note.",
  },
  auto_approval: { name: "Setting", rejection: "Optional. The setting stays as it is." },
};

/** Where to read more about what is being approved. */
export function linkOf({ rfpId, buyerId, mediaBuyId }: ApprovalView): { href: string; label: string } {
  if (mediaBuyId) return { href: subjectAddress("media_buy", mediaBuyId), label: "Open the media buy" };
  if (rfpId) return { href: subjectAddress("exchange", rfpId), label: "Open the exchange" };
  if (buyerId) return { href: subjectAddress("buyer", buyerId), label: "Open the buyer" };
  return { href: "/settings/approvals", label: "Open the setting" };
}
