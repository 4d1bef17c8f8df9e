import { sha256 } from "@/lib/core/secrets";

/** The same for a text however it is wrapped or spaced. */
export function digestOfWords(text: string): string {
  return `sha256:${sha256(text.normalize("NFKC").replace(/\s+/g, " ").trim())}`;
}
