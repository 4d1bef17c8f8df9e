import type { SubjectType } from "@/lib/audit/actions";

/** One that ends in `/` or `=` takes the subject's id. The rest are the page that lists it. */
const ADDRESSES: Record<SubjectType, string> = {
  exchange: "/exchanges/",
  media_buy: "/media-buys/",
  delivery: "/media-buys",
  creative: "/media-buys/creatives",
  buyer: "/catalog/buyers?open=",
  account: "/catalog/buyers",
  terms: "/catalog/buyers/terms?open=",
  advertiser: "/catalog/buyers/sectors?q=",
  source: "/catalog/inventory",
  bundle: "/catalog/inventory?open=",
  audience: "/catalog/audiences?open=",
  rate_card_entry: "/catalog/rate-card?open=",
  exchange_rate: "/catalog/exchange-rates?open=",
  marketing_item: "/catalog/marketing?open=",
  playbook: "/catalog/playbook?version=",
  catalog: "/catalog/inventory",
  hold_rule: "/settings/holds",
  material: "/library?open=",
  library: "/library",
  scenario: "/simulator/saved/",
  request: "/requests",
  person: "/settings/people",
  invitation: "/settings/people",
  api_key: "/settings/api-keys",
  storefront: "/settings/storefront",
};

export function subjectAddress(type: SubjectType, id: string): string {
  const address = ADDRESSES[type];
  return /[/=]$/.test(address) ? address + encodeURIComponent(id) : address;
}
