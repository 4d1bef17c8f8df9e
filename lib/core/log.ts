/** One JSON line on standard error. Pass ids, never a secret or a user's text. */
export function logError(event: string, error: unknown, fields: Record<string, string> = {}): void {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(JSON.stringify({ at: new Date().toISOString(), level: "error", event, ...fields, detail }));
}
