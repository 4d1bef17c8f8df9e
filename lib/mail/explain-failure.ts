interface SendError {
  code?: string;
  responseCode?: number;
}

const BY_CODE: Record<string, string> = {
  EAUTH: "The mail server did not accept the user and password in SMTP_URL.",
  ETLS: "The mail server did not offer a working encrypted connection.",
  EENVELOPE: "The mail server refused the sender or the recipient. Check MAIL_FROM.",
  EMESSAGE: "The mail server refused the message.",
};
/** A server that takes nothing until the client has signed in, or turned to TLS. */
const SIGN_IN_FIRST = 530;

/** What to check after a failed `send`. The server's own words may name the operator's hosts, so they are left out. */
export function explainFailure(error: unknown): string {
  const { code = "", responseCode } = error as SendError;
  if (responseCode === SIGN_IN_FIRST)
    return "The mail server wants a user and password in SMTP_URL, or an encrypted connection.";
  if (code !== "EAUTH" && code !== "ETLS" && responseCode && responseCode < 500)
    return `The mail server is not taking the message for now (${responseCode}).`;
  return (
    BY_CODE[code] ?? "Could not connect to the mail server. Check SMTP_URL and the server’s certificate."
  );
}

/** Whether this message was refused for good. After any other failure, it can go once the operator has mended it. */
export function isRefusedForGood(error: unknown): boolean {
  const { code, responseCode = 0 } = error as SendError;
  return (
    (code === "EENVELOPE" || code === "EMESSAGE") && responseCode >= 500 && responseCode !== SIGN_IN_FIRST
  );
}
