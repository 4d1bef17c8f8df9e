import { CHARACTERS_MAX } from "@/lib/intake/documents/limits";
import { sniff } from "@/lib/intake/documents/sniff";
import { decodeText } from "@/lib/sheets/decode-text";
import { FILE_BYTES_MAX, FILE_TOO_LARGE, tooLarge, unreadable } from "@/lib/sheets/sheet";
import { Refusal } from "@/lib/core/errors";
import type { ReadMessages } from "../message";
import { scoreHeadings } from "./columns";
import { checkCount } from "./limits";
import { readLinkedIn } from "./read-linkedin";
import { readPaste } from "./read-paste";
import { readRows } from "./read-rows";
import { collect, textOfHtml, type Reading, type ReadOptions } from "./reading";
import { isMbox, splitMbox } from "./split-mbox";
import { openTable } from "./table";

export type MessageSource = { text: string } | { bytes: Uint8Array; name: string };

type Kind = "mbox" | "eml" | "msg" | "table" | "html" | "text";

const START_BYTES = 64 * 1024;
const TITLE_LINES_MAX = 20;

const wrongType = (what = "This kind of file holds no messages."): Refusal =>
  unreadable("wrong_type", `${what} Use an .eml, .msg, .mbox, CSV, XLSX or text file.`);

async function kindOf(bytes: Buffer, name: string): Promise<Kind> {
  const start = decodeText(bytes.subarray(0, START_BYTES))
    .replace(/\r{0,2}\n|\r/g, "\n")
    .trimStart();
  if (isMbox(start)) return "mbox";
  if (start.startsWith("BEGIN:VCALENDAR"))
    throw wrongType("This is a calendar, which belongs in the desk’s set-up.");
  const format = await sniff(bytes, name).catch((error: unknown) => {
    // The document reader's advice names formats that hold no messages.
    const other = error instanceof Refusal && error.options.reason === "wrong_type";
    throw other ? wrongType() : error;
  });
  if (format === "zip" && !bytes.includes("xl/"))
    throw wrongType(
      /\.zip$/i.test(name)
        ? "Unpack this archive first. LinkedIn’s messages are in messages.csv."
        : undefined,
    );
  if (format === "pdf" || format === "image") throw wrongType();
  if (format === "zip" || /\.[ct]sv$/i.test(name)) return "table";
  if (format === "msg" || format === "html") return format;
  // Bare headers may be the first of several pasted messages, which a mail parser would take for one.
  const [head = ""] = start.split("\n\n", 1);
  if (format === "eml" && (/\.eml$/i.test(name) || /^(?:mime-version|content-type|message-id):/im.test(head)))
    return "eml";
  const lines = start.split("\n", format === "csv" ? TITLE_LINES_MAX : 1);
  return lines.some((line) => scoreHeadings(line.split(/[\t,;]/)) > 1) ? "table" : "text";
}

async function readEmails(emails: Buffer[], format: "eml" | "msg", options: ReadOptions): Promise<Reading[]> {
  const { readEmail } = await import("./read-email");
  const readings: Reading[] = [];
  for (const [index, bytes] of emails.entries())
    checkCount(readings.push(...(await readEmail(`Message ${index + 1}`, { bytes, format }, options))));
  return readings;
}

async function readByContent(bytes: Buffer, name: string, options: ReadOptions): Promise<ReadMessages> {
  const kind = await kindOf(bytes, name);
  switch (kind) {
    case "mbox":
      return collect(await readEmails(splitMbox(bytes), "eml", options), "mbox");
    case "eml":
    case "msg":
      return collect(await readEmails([bytes], kind, options), "eml");
    case "table": {
      const { has, rows } = await openTable(bytes, options.timeZone);
      return has("conversation") && has("profile")
        ? collect(readLinkedIn(rows, options), "linkedin")
        : collect(readRows(rows, options), "csv");
    }
    case "html":
    case "text": {
      const text = decodeText(bytes);
      if (text.length > CHARACTERS_MAX)
        throw tooLarge("too_large", "A text has at most 3 million characters.");
      const readings = readPaste(kind === "html" ? textOfHtml(text) : text, options);
      return collect(readings, /\.eml$/i.test(name) ? "eml" : "paste");
    }
  }
}

/** What kind of text or file it is shows in its content. Only where it cannot does the name count. */
export async function readSource({
  source,
  options,
}: {
  source: MessageSource;
  options: ReadOptions;
}): Promise<ReadMessages> {
  const [bytes, name] =
    "text" in source ? [Buffer.from(source.text), ""] : [Buffer.from(source.bytes), source.name];
  if (bytes.length > FILE_BYTES_MAX) throw tooLarge("too_large", FILE_TOO_LARGE);
  const read = await readByContent(bytes, name, options);
  if (read.messages.length + read.skipped.length === 0)
    throw unreadable("empty", "There is no message in it.");
  return read;
}
