import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { parseView as parseInsights } from "@/components/insights/view/parse-view";
import { buildSearch } from "@/components/ledger/view/build-search";
import { parseView } from "@/components/ledger/view/parse-view";
import { understand } from "@/lib/assistant/understand/understand";
import { returnPath } from "@/lib/auth/paths";
import { choicesInput } from "@/lib/catalog/import/choices";
import { PRICE_LISTS } from "@/lib/catalog/import/price-lists.fixture";
import { readLines } from "@/lib/catalog/import/read-lines";
import { answer, asBase, responseTo } from "@/lib/compose/compose.fixture";
import { IMPORTED_BRIEFS } from "@/lib/compose/labelled/briefs.fixture";
import { IMPORTED_CATALOG } from "@/lib/compose/labelled/imported-catalog.fixture";
import { safeFileName } from "@/lib/core/download";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { readExportLink, writeExportLink } from "@/lib/exports/ledger/link";
import { compound, docx, paragraph, pdf, wordTable } from "@/lib/intake/documents/files.fixture";
import { readAndRecognise } from "@/lib/intake/documents/read-and-recognise";
import { readKit } from "@/lib/intake/kits/read-kit";
import { redact } from "@/lib/ledger/redact";
import { readCursor, writeCursor } from "@/lib/ledger/search/cursor";
import { readPastBriefs } from "@/lib/library/history/read-past-briefs";
import { readMaterialFile } from "@/lib/library/sources/read-material-file";
import { findCandidates } from "@/lib/library/units/find-candidates";
import { splitUnits } from "@/lib/library/units/split-units";
import { readReport } from "@/lib/media-buys/delivery/read-report";
import { findUrlFault } from "@/lib/outbound/address-rules";
import { expandCalendar } from "@/lib/requests/calendar/expand-calendar";
import { judge } from "@/lib/requests/judge/judge";
import { caseOf } from "@/lib/requests/judge/judge.fixture";
import { readSource } from "@/lib/requests/read/read-source";
import { readFacts } from "@/lib/requests/understand/read-facts";
import { writeSheet } from "@/lib/sheets/write-sheet";
import * as samples from "./samples.fixture";

export interface Reader {
  /** Sound inputs, each with its file name. */
  samples: [name: string, content: string | Buffer][];
  read(bytes: Buffer, name: string): unknown;
}

const [today, now, timeZone] = ["2027-03-01", new Date("2027-03-01T08:00:00Z"), "Europe/Berlin"];
const quietly = { onProgress() {} };

/** As it would come through a JSON door, which refuses NUL. */
const typed = (bytes: Buffer): string => bytes.toString().replaceAll("\0", "") || ".";
const named = (texts: string[]): Reader["samples"] => texts.map((text) => ["text.txt", text]);

const FIXTURES = join(PACKAGE_ROOT, "lib/intake/recognise/fixtures");
const briefs = (ending: RegExp): Reader["samples"] =>
  readdirSync(FIXTURES, { recursive: true, encoding: "utf8" })
    .filter((path) => ending.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(FIXTURES, path))]);

async function sheets(texts: string[]): Promise<Reader["samples"]> {
  const rows = texts[0].split("\n").map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  const cell = (text: string) => (/^\d+(\.\d+)?$/.test(text) ? { amount: text } : text.replaceAll('"', ""));
  const values = rows.map((row) => row.map(cell));
  return [...named(texts), ["sheet.xlsx", await writeSheet("Sheet", values, "xlsx")]];
}

const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const WORD_FILE = docx(paragraph("Brief") + wordTable([["Budget", "£5,000"]]));
const OUTLOOK_FILE = compound({
  "__substg1.0_0037001F": utf16("Brief"),
  "__substg1.0_1000001F": utf16("Would you speak on 12 May? We have about €5,000."),
  "__attach_version1.0_#00000000": {
    "__substg1.0_3707001F": utf16("brief.docx"),
    "__substg1.0_37010102": WORD_FILE,
  },
});
const FIRST_PASS = asBase(answer(IMPORTED_CATALOG, { brief: "A plan for football fans, $20,000" }));
const PEOPLE = [{ id: "ines", name: "Ines Okafor" }];

export const READERS: Record<string, Reader> = {
  "documents of text, and recognition": {
    samples: briefs(/\.(txt|eml|html|csv|tsv)$/),
    read: (bytes, name) => readAndRecognise({ bytes, name, today }, quietly),
  },
  "office files and PDFs": {
    samples: [
      ...briefs(/\.(docx|xlsx|pptx)$/),
      ["brief.docx", WORD_FILE],
      ["brief.msg", OUTLOOK_FILE],
      ["brief.pdf", pdf([samples.PDF_PAGE])],
    ],
    read: (bytes, name) => readAndRecognise({ bytes, name, today }, quietly),
  },
  "media kits": {
    samples: named([samples.MEDIA_KIT]),
    read: (bytes, name) => {
      const names = { house: "Harbour Post", products: [], audiences: [] };
      return readKit({ bytes, name, today, names, rewordings: [] }, quietly);
    },
  },
  "materials' units and candidates": {
    samples: named([samples.MEDIA_KIT]),
    async read(bytes, name) {
      const { text, places } = await readMaterialFile({ bytes, name }, quietly);
      const units = splitUnits(text, places);
      return { units, candidates: findCandidates({ id: name, documentPurpose: null }, units) };
    },
  },
  "rate cards": {
    samples: await sheets(Object.values(PRICE_LISTS).map(([text]) => text)),
    read: async (bytes) => {
      const { lines, problems } = await readLines(bytes, choicesInput.parse({}), "USD");
      return { lines, problems };
    },
  },
  "delivery reports": {
    samples: await sheets(samples.REPORTS),
    read: async (bytes) => (await readReport(bytes, {})).lines,
  },
  "past briefs": {
    samples: await sheets(samples.PAST_BRIEFS),
    read: (bytes) => readPastBriefs(bytes, {}, { currency: "USD", today }),
  },
  "mailboxes, and judging their messages": {
    samples: [...Object.entries(samples.MAILBOXES), ["request.msg", OUTLOOK_FILE]],
    async read(bytes, name) {
      const options = { timeZone, own: { names: ["Mara Voss"], emails: ["mara@desk.example"] } };
      const { messages, skipped } = await readSource({ source: { bytes, name }, options });
      const judged = messages.map((message) => {
        const facts = readFacts(message, { receivedAt: now, timeZone });
        return { message, facts, verdict: judge(caseOf({ message, facts })) };
      });
      return { judged, skipped };
    },
  },
  calendars: {
    samples: named(samples.CALENDARS),
    read: (bytes) => expandCalendar({ bytes, timeZone, now }),
  },
  "the engine's reading of a brief": {
    samples: named([...samples.ASKS, ...IMPORTED_BRIEFS.slice(0, 8).map(([brief]) => brief)]),
    read: (bytes) => responseTo(answer(IMPORTED_CATALOG, { brief: `A ${typed(bytes)}` })),
  },
  "the engine's reading of a refine": {
    samples: named(samples.ASKS),
    read: (bytes) => {
      const refine = [{ scope: "request", ask: `A ${typed(bytes)}` }];
      return responseTo(answer(IMPORTED_CATALOG, { refine }, { basePass: FIRST_PASS }));
    },
  },
  "the assistant's understanding": {
    samples: named(samples.MESSAGES),
    read: (bytes) => {
      const parties = { advertisers: ["Café Lumen"], operators: ["Pell & Vane"], sectors: ["retail"] };
      const names = { ...parties, products: [], people: PEOPLE, personas: [] };
      return understand(typed(bytes), { names, now, timeZone, storefrontTimeZone: timeZone });
    },
  },
  cursors: {
    samples: named([writeCursor("query", ["rfp_01", 20])]),
    read: (bytes) => void readCursor("query", typed(bytes), z.tuple([z.string(), z.int()])),
  },
  addresses: {
    samples: named([
      ...samples.ADDRESSES,
      writeExportLink({ format: "csv", storefront: "store_1", search: { query: "shoes" } }),
    ]),
    read(bytes) {
      const address = typed(bytes);
      const query = new URLSearchParams(address.split("?")[1]);
      if (address.startsWith("/api/exports")) return void readExportLink(query);
      buildSearch(parseView(query), today);
      parseInsights(query);
      return [returnPath(address), findUrlFault(address, "public"), safeFileName(address), redact(address)];
    },
  },
};
