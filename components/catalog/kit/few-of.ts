/** `US, GB, DE +4`: the start of a list, for a cell. */
export function fewOf(words: readonly string[], most = 3): string {
  const rest = words.length - most;
  return words.slice(0, most).join(", ") + (rest > 0 ? ` +${rest}` : "");
}
