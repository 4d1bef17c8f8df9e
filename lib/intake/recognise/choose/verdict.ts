import type { Span } from "@/lib/intake/documents/document";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import type { Finding } from "../finding";
import { ASK, NONE, type Clues, type Option } from "./choice";

/** The first words of a question's reason name it well enough. */
const reasonOf = (text: string): string => text.replace(/^Wh[^?]*\? /, "").slice(0, 28);

/**
 * The options with what the rules made of the field: each is told whether it is their answer, or one of their
 * question's readings. An answer of theirs that no option gives becomes one.
 */
export function withVerdict<Value>(
  options: readonly Option<Value>[],
  { value, span, also = [], question }: Finding<Value>,
  keyOf: (value: Value) => string,
): Option<Value>[] {
  const offered: { value: Value; spans: Span[] }[] =
    value !== undefined && span
      ? [{ value, spans: [span, ...also] }]
      : (question?.readings ?? []).flatMap((reading) =>
          reading.value === null ? [] : { value: reading.value as Value, spans: [reading.span] },
        );
  const keys = offered.map((each) => keyOf(each.value));
  const verdict = value !== undefined ? "stated" : question ? "asked" : "none";
  const reason = verdict === "asked" ? reasonOf(question?.text ?? "") : "";
  const known = new Map<string, Clues>();
  const cluesFor = (key: string): Clues => {
    const place = keys.indexOf(key);
    const standing = key === ASK || key === NONE ? key : place < 0 ? "other" : `${Math.min(place, 2)}`;
    const clues = known.get(standing) ?? [
      `${verdict} ${standing}`,
      ...(reason ? [`${reason} ${standing}`, `of ${Math.min(keys.length, 3)} ${standing}`] : []),
    ];
    known.set(standing, clues);
    return clues;
  };
  const given = new Set(options.map(({ key }) => key));
  const own = offered
    .map((each): Option<Value> => ({ ...each, key: keyOf(each.value), parts: [["verdict", ["alone"]]] }))
    .filter(({ key }) => !given.has(key));
  // The weights know nothing of what the rules worked out in some other way, such as by halving.
  if (verdict === "stated" && own.length > 0) return own;

  const isBinding =
    verdict === "asked" && !Object.values(OPEN_DOUBTS).some((open) => question?.text.endsWith(open));
  const isHeld = (key: string): boolean => !given.has(key) || (isBinding && key === keys[0]);
  return [...own, ...options].map((option) => ({
    ...option,
    doubt: isHeld(option.key) ? question?.text : option.doubt,
    parts: [...option.parts, ["verdict", cluesFor(option.key)]],
  }));
}
