import type { Refusal } from "@/lib/core/errors";
import { tooLarge } from "@/lib/sheets/sheet";

export const PAGES_MAX = 500;
/** A scanned page takes seconds, so more would not fit the time limit. */
export const SCANNED_PAGES_MAX = 20;
export const CHARACTERS_MAX = 3_000_000;
export const ATTACHMENTS_MAX = 30;
/** How many emails deep an attached email is still read. */
export const NESTING_MAX = 3;

export const tooManyPages = (): Refusal => tooLarge("too_many_pages", "A document has at most 500 pages.");
