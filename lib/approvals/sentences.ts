// Pages import this file, so it imports nothing.

export const NOTES_LENGTH_MAX = 2000;

/** The API's refusal and the disabled button say the same. */
export const SELF_APPROVAL = "You had a hand in this, so a colleague has to approve it.";

export function headingOf({ summary }: { summary: { title: string; advertiser: string | null } }): string {
  const { title, advertiser } = summary;
  return advertiser && !title.includes(advertiser) ? `${title} · ${advertiser}` : title;
}

export const CLEARED_BY = {
  storefront_auto_approve: "Approved automatically, as the storefront’s setting allows",
  buyer_auto_approve: "Approved automatically, because this buyer is trusted",
  sandbox: "Approved automatically in the sandbox",
} as const;
