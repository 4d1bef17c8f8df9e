const FIELDS = ["query", "personId", "action", "subjectId", "from", "to", "cursor"] as const;

/** What the log shows. It is all in the address, so that a link restores it. */
export type AuditView = Partial<Record<(typeof FIELDS)[number], string>>;

export const AUDIT_PATH = "/settings/audit";

export function readView(given: Record<string, string | string[] | undefined>): AuditView {
  return Object.fromEntries(
    FIELDS.map((field) => [field, [given[field]].flat()[0]]).filter(([, value]) => value),
  );
}

export function auditAddress(view: AuditView): string {
  const query = new URLSearchParams(readView(view)).toString();
  return query ? `${AUDIT_PATH}?${query}` : AUDIT_PATH;
}
