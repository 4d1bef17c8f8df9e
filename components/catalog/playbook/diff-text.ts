import { diffLines, diffWordsWithSpace } from "diff";

export interface Block {
  kind: "same" | "added" | "removed";
  /** In a line that was reworded, the words that differ are marked. */
  parts: { text: string; marked: boolean }[];
}

/** Bounds the work on two unrelated texts, which are then shown as one replaced by the other. */
const LIMIT = { maxEditLength: 500 };
const REWORDING_LIMIT = { maxEditLength: 40 };

const whole = (kind: Block["kind"], text: string): Block => ({ kind, parts: [{ text, marked: false }] });

function reworded(before: string, after: string): Block[] {
  const words = diffWordsWithSpace(before, after, REWORDING_LIMIT);
  if (!words) return [whole("removed", before), whole("added", after)];
  return (["removed", "added"] as const).map((kind) => ({
    kind,
    parts: words
      .filter((word) => word[kind] || !(word.added || word.removed))
      .map((word) => ({ text: word.value, marked: word[kind] })),
  }));
}

export function diffText(before: string, after: string): Block[] {
  const lines = diffLines(before, after, { ...LIMIT, ignoreNewlineAtEof: true, stripTrailingCr: true });
  if (!lines) return [whole("removed", before), whole("added", after)].filter(({ parts }) => parts[0]?.text);
  return lines.flatMap((change, index) => {
    const next = lines[index + 1];
    if (change.removed)
      return next?.added ? reworded(change.value, next.value) : whole("removed", change.value);
    if (change.added) return lines[index - 1]?.removed ? [] : whole("added", change.value);
    return whole("same", change.value);
  });
}
