import type { Brief } from "@/lib/brief/brief";
import type { Caller, CallerAccount } from "@/lib/catalog/callers";
import { AdcpError } from "./errors";

export type Claim = Pick<Brief, "account" | "brand">;

/** Who a brief is for. The token says who is calling; only an approved account vouches for this. */
export interface Identity {
  advertiser: string | null;
  operator: string | null;
  accountId: string | null;
  verified: boolean;
  sandbox: boolean;
}

export function identify(brief: Claim, caller: Caller): Identity {
  const { account } = brief;
  if (account?.account_id !== undefined) {
    const identity = vouchedBy(accountById(brief, caller), caller);
    return account.sandbox ? { ...identity, sandbox: true } : identity;
  }

  const advertiser = brief.brand?.domain ?? account?.brand?.domain ?? null;
  const operator = account?.operator ?? null;
  const sandbox = account?.sandbox ?? false;
  const approved = caller.accounts.find(
    (own) =>
      own.status === "approved" &&
      own.brand === advertiser &&
      own.brand === account?.brand?.domain &&
      own.operator === operator &&
      own.sandbox === sandbox,
  );
  if (approved) return vouchedBy(approved, caller);
  return { advertiser, operator, accountId: null, verified: false, sandbox: sandbox || caller.sandbox };
}

function vouchedBy(account: CallerAccount, caller: Caller): Identity {
  const { brand: advertiser, operator, id: accountId } = account;
  return { advertiser, operator, accountId, verified: true, sandbox: account.sandbox || caller.sandbox };
}

function accountById({ account, brand }: Claim, caller: Caller): CallerAccount {
  const field = "account.account_id";
  const own = caller.accounts.find(({ id }) => id === account?.account_id);
  if (!own) throw new AdcpError("ACCOUNT_NOT_FOUND", "You have no account with this id.", { field });
  if (own.status === "pending") {
    throw new AdcpError("ACCOUNT_SETUP_REQUIRED", "The seller has not approved this account yet.", { field });
  }
  if (own.status === "suspended")
    throw new AdcpError("ACCOUNT_SUSPENDED", "This account is suspended.", { field });

  const claims = [
    ["brand.domain", brand?.domain, own.brand],
    ["account.brand.domain", account?.brand?.domain, own.brand],
    ["account.operator", account?.operator, own.operator],
  ] as const;
  for (const [field, claimed, actual] of claims) {
    if (claimed === undefined || claimed === actual) continue;
    throw new AdcpError("INVALID_REQUEST", `${field}: This account is for ${actual}`, { field });
  }
  return own;
}
