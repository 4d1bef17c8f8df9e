import { action, type Action, type Details, type SubjectType } from "./actions";

/** `listPrice` as `list price`. */
function fieldWords(fields: unknown): string {
  if (!Array.isArray(fields) || fields.length === 0) return "";
  return ` (${fields.join(", ").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)})`;
}

function saved(subject: SubjectType, noun: string): Action {
  return action(`Saved ${noun}`, subject, (name, { revision, fields }) =>
    revision === 1 ? `added the ${noun} ${name}` : `changed the ${noun} ${name}${fieldWords(fields)}`,
  );
}

function deleted(subject: SubjectType, noun: string): Action {
  return action(`Deleted ${noun}`, subject, `deleted the ${noun} %`);
}

function imported(noun: string, tally: unknown): string[] {
  const { added = 0, changed = 0 } = (tally ?? {}) as Record<string, number>;
  return added + changed > 0 ? [`${noun}: ${added} added, ${changed} changed`] : [];
}

function accountStatus(name: string, { status }: Details): string {
  return `${String(status)} the account ${name}`;
}

export const CATALOG_ACTIONS: Record<string, Action> = {
  save_source: saved("source", "source"),
  delete_source: deleted("source", "source"),
  save_bundle: saved("bundle", "bundle"),
  delete_bundle: deleted("bundle", "bundle"),
  save_audience: saved("audience", "audience"),
  delete_audience: deleted("audience", "audience"),
  save_rate_card_entry: saved("rate_card_entry", "rate-card entry"),
  delete_rate_card_entry: deleted("rate_card_entry", "rate-card entry"),
  save_exchange_rate: saved("exchange_rate", "exchange rate"),
  delete_exchange_rate: deleted("exchange_rate", "exchange rate"),
  save_marketing_item: saved("marketing_item", "marketing item"),
  delete_marketing_item: deleted("marketing_item", "marketing item"),
  confirm_marketing_item: action(
    "Confirmed marketing item",
    "marketing_item",
    (name, { confirmed }) => `${confirmed ? "confirmed" : "unconfirmed"} the marketing item ${name}`,
  ),
  confirm_kit_claims: action(
    "Confirmed a kit’s claims",
    "catalog",
    (_, { added }) => `confirmed ${added ?? "some"} of a media kit’s passages into marketing`,
  ),
  commit_import: action("Imported a file", "catalog", (name, { products, entries }) => {
    const counts = [...imported("products", products), ...imported("rate-card entries", entries)];
    return `imported a file into ${name} (${counts.join("; ") || "nothing changed"})`;
  }),
  save_playbook: action("Saved Playbook", "playbook", "saved %"),
  activate_playbook: action("Activated Playbook", "playbook", "activated %"),

  add_buyer: action("Added buyer", "buyer", "added the buyer %"),
  rename_buyer: action(
    "Renamed buyer",
    "buyer",
    (name, { previousName }) => `gave the name ${name} to the buyer ${String(previousName)}`,
  ),
  issue_buyer_token: action("Issued buyer token", "buyer", "issued a token to %"),
  revoke_buyer_token: action("Revoked buyer token", "buyer", "revoked a token of %"),
  sync_accounts: action(
    "Synced accounts",
    "buyer",
    (name, { asked, closed }) =>
      `synced the accounts of ${name}: ${String(asked)} for approval, ${String(closed)} closed`,
  ),
  change_billing_entity: action(
    "Changed whom to invoice",
    "account",
    (name, { fields }) => `changed whom to invoice for the account ${name}${fieldWords(fields)}`,
  ),
  decline_payment_terms: action(
    "Declined payment terms",
    "account",
    "declined new payment terms for the account %",
  ),
  add_account: action("Added account", "account", "added the account %"),
  decide_declared_account: action("Decided declared account", "account", accountStatus),
  set_account_status: action("Approved, rejected or suspended account", "account", accountStatus),
  save_advertiser_instructions: action("Saved buyer terms", "terms", (name, { discountPercent }) =>
    discountPercent
      ? `saved the terms for ${name}, with a discount of ${String(discountPercent)}%`
      : `saved the terms for ${name}`,
  ),
  delete_advertiser_instructions: action("Deleted buyer terms", "terms", "deleted the terms for %"),
  set_advertiser_sector: action("Set sector", "advertiser", (name, { sector }) =>
    sector ? `set the sector of ${name} to ${String(sector)}` : `cleared the sector of ${name}`,
  ),
};
