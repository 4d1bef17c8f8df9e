import { newId } from "@/lib/core/ids";
import { newSecret, sha256 } from "@/lib/core/secrets";
import type { Scope } from "@/lib/db/scope";
import type { Caller } from "./callers";

interface NewBuyer {
  name: string;
  sandbox?: boolean;
  /** The brands and operators that it is approved to act for. */
  accounts: { brand: string; operator: string }[];
}

/** Adds a buyer with its approved accounts. The token is returned this once, and only its hash is kept. */
export async function addBuyer(
  scope: Scope,
  buyer: NewBuyer,
  now: Date,
): Promise<Caller & { token: string }> {
  const { name, sandbox = false } = buyer;
  const own = { storefrontId: scope.storefrontId, createdAt: now };
  const id = newId("buyer", now);
  const accounts = buyer.accounts.map((pair) => ({
    ...pair,
    id: newId("acct", now),
    sandbox,
    status: "approved" as const,
  }));
  await scope.db.buyer.create({ data: { ...own, id, name, sandbox } });
  const { token } = await issueToken(scope, id, now);
  await scope.db.account.createMany({
    data: accounts.map((account) => ({ ...own, ...account, buyerId: id })),
  });
  return { id, name, sandbox, accounts, token };
}

export async function issueToken(
  scope: Scope,
  buyerId: string,
  now: Date,
): Promise<{ tokenId: string; token: string }> {
  const { storefrontId } = scope;
  const [id, token] = [newId("token", now), newSecret("dib")];
  await scope.db.buyerToken.create({
    data: { storefrontId, id, buyerId, hash: sha256(token), ending: token.slice(-4), createdAt: now },
  });
  return { tokenId: id, token };
}
