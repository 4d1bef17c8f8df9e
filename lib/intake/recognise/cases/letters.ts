// What stands around a short text, so that it reads as a document.

/** A Tuesday. */
export const SENT =
  "From: Ada <ada@agency.example>\nSent: Tuesday, January 12, 2027 9:41 AM\nSubject: Hello\n\n";

export const thread = (reply: string, original: string): string =>
  `${SENT}${reply}\n\n-----Original Message-----\nFrom: Ada\nSent: Monday, January 4, 2027 9:00 AM\nSubject: Hello\n\n${original}`;

/** The text as a message, unless it has headers. `<<<` parts a reply from the message that it answers. */
export function asMessage(text: string): string {
  const [newest = "", ...older] = text.split(" <<< ");
  return older.length > 0
    ? thread(newest, older.join("\n\n"))
    : text.startsWith("From:")
      ? text
      : SENT + text;
}

/** The text after a title and a request, so that it is a brief whatever else it says. */
export const asBrief = (text: string): string =>
  `Request for proposal\n\nBudget: EUR 10,000\n\nPlease send your proposal.\n\n${text}`;

/** A tilde marks where the request goes, so that a letter's opening and signature keep their places. */
export const withRequest = (text: string): string =>
  text.replace("~", "\n\nBudget: EUR 9,000\nPlease send your proposal.\n\n");
