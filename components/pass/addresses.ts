/** Where a pass page is, and the ledger's query string that led to it. */
export interface Place {
  rfpId: string;
  from: string;
}

/** The ledger as it was left, with this row in view. Whatever `from` holds, it stays a query string. */
export function ledgerHref({ rfpId, from }: Place): string {
  const query = new URLSearchParams(from).toString();
  return `/${query && `?${query}`}#${rfpId}`;
}

export function passHref({ rfpId, from }: Place, turnId: string): string {
  return `/exchanges/${rfpId}?${new URLSearchParams({ pass: turnId, ...(from && { from }) })}`;
}
