import { Refusal } from "@/lib/core/errors";
import { readCsv, type Judge } from "./read-csv";
import { readXlsx } from "./read-xlsx";
import { FILE_BYTES_MAX, FILE_TOO_LARGE, tooLarge, unreadable, type Sheet } from "./sheet";

const ZIP = "504b0304";
/** Microsoft's older container, which holds both .xls files and encrypted workbooks. */
const COMPOUND = "d0cf11e0";

async function readByContent(bytes: Buffer, judge: Judge): Promise<Sheet[]> {
  const signature = bytes.toString("hex", 0, 4);
  if (signature === COMPOUND) {
    throw bytes.includes("EncryptedPackage", 0, "utf16le")
      ? unreadable("encrypted", "This workbook is encrypted. Save a copy without its password.")
      : unreadable("wrong_type", "This is an old Office file, such as .xls. Save it as XLSX or CSV.");
  }
  if (signature !== ZIP) return [await readCsv(bytes, judge)];
  return readXlsx(bytes).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw unreadable("damaged", "This workbook is damaged. Open it and save it again as XLSX or CSV.");
  });
}

/** The sheets of a CSV or XLSX file that hold something. Its content says which it is, whatever its name. */
export async function readSheets(bytes: Buffer, judge: Judge): Promise<Sheet[]> {
  if (bytes.length > FILE_BYTES_MAX) throw tooLarge("too_large", FILE_TOO_LARGE);
  const sheets = (await readByContent(bytes, judge)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw unreadable("empty", "This file is empty.");
  return sheets;
}
