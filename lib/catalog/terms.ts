import { FORMAT_LABELS, type FormatId } from "./formats";

/** Tags are compared without regard to case or to how their words are joined. */
export function plainTag(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
}

/** The words by which a rate-card hint can pick out a format: its whole label, and each word of it. */
export function creativeTermsOf(format: FormatId): string[] {
  const label = FORMAT_LABELS[format];
  return [label, ...label.split(/[ ,]+/)].map(plainTag);
}
