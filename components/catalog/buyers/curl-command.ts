const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** For a POSIX shell. The request names a bundle, so it may hold any character. */
export function curlCommand(
  { adcpUrl, request }: { adcpUrl: string; request: string },
  token: string,
): string {
  const headers = [`Authorization: Bearer ${token}`, "Content-Type: application/json"];
  return [
    `curl -sS ${quote(adcpUrl)}`,
    ...headers.map((header) => `-H ${quote(header)}`),
    `-d ${quote(request)}`,
  ].join(" \\\n  ");
}
