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

/** With no `turnId`, whichever pass is the latest. */
export function passHref({ rfpId, from }: Place, turnId?: string): string {
  const query = new URLSearchParams({ ...(turnId && { pass: turnId }), ...(from && { from }) }).toString();
  return `/exchanges/${rfpId}${query && `?${query}`}`;
}
