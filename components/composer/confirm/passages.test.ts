import fc from "fast-check";
import { expect, test } from "vitest";
import { passagesOf } from "./passages";

test("shows all of the text once, with each quote marked exactly, however quotes overlap", () => {
  const text = Array.from({ length: 900 }, (_, line) => `Line ${line} of the brief`).join("\n");
  const at = fc.integer({ min: 0, max: text.length });
  fc.assert(
    fc.property(fc.array(fc.tuple(at, at)), at, (pairs, cut) => {
      const marks = pairs.map(([a, b], key) => ({
        key: `${key}`,
        start: Math.min(a, b),
        end: Math.max(a, b),
      }));
      const parts = [{ kind: "attachment" as const, name: "a.pdf", start: cut, end: text.length }];
      const passages = passagesOf(text, parts, marks);
      const pieces = passages.flatMap((passage) => passage.pieces);
      const shown = (some) => some.map(({ start, end }) => text.slice(start, end)).join("");
      expect(passages.length).toBeGreaterThan(3);
      expect(shown(pieces)).toBe(text);
      for (const mark of marks)
        expect(shown(pieces.filter(({ keys }) => keys.includes(mark.key)))).toBe(shown([mark]));
    }),
    { seed: 5, numRuns: 30 },
  );
});
