const names = new Map<string, string>();

/** The column of a model's field, for raw SQL: `receivedAt` is `received_at`. */
export function columnName(field: string): string {
  let name = names.get(field);
  if (!name) names.set(field, (name = field.replace(/[A-Z]/g, "_$&").toLowerCase()));
  return name;
}
