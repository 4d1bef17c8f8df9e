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
  media_buy: { name: "Media buy", rejection: "Optional. The buyer is told, and can read your note." },
  media_buy_change: {
    name: "Change to a buy",
    rejection: "Optional. The buy stays as it is. The buyer is told, and can read your note.",
  },
  auto_approval: { name: "Setting", rejection: "Optional. The setting stays as it is." },
};

/** Where to read more about what is being approved. */
export function linkOf({ kind, rfpId, buyerId, subjectId }: ApprovalView): { href: string; label: string } {
  if (kind === "auto_approval") {
    return buyerId
      ? { href: subjectAddress("buyer", buyerId), label: "Open the buyer" }
      : { href: "/settings/approvals", label: "Open the setting" };
  }
  return kind === "revision" && rfpId
    ? { href: subjectAddress("exchange", rfpId), label: "Open the exchange" }
    : { href: subjectAddress("media_buy", subjectId), label: "Open the media buy" };
}
