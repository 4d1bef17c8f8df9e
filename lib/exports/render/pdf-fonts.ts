import { createRequire } from "node:module";
import { Font } from "@react-pdf/renderer";
import { Refusal } from "@/lib/core/errors";

const { resolve } = createRequire(import.meta.url);

/** DejaVu Sans draws the symbols that Inter lacks. */
const FILES = {
  Inter: {
    400: "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf",
    600: "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf",
  },
  DejaVu: { 400: "dejavu-fonts-ttf/ttf/DejaVuSans.ttf", 600: "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf" },
};
export const FONT_FAMILIES = Object.keys(FILES);

/** What fits on one line of the narrowest column of names. */
const UNBROKEN_MAX = 22;
const NAMED_MAX = 5;
/** The pages run left to right, so these scripts would come out in the wrong order. */
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}]/u;

for (const [family, weights] of Object.entries(FILES)) {
  const fonts = Object.entries(weights).map(([weight, file]) => ({
    src: resolve(file),
    fontWeight: Number(weight),
  }));
  Font.register({ family, fonts });
}
// The library's own hyphenation is English, and would break names.
Font.registerHyphenationCallback((word) =>
  word.length > UNBROKEN_MAX ? (word.match(/.{1,11}/gsu) ?? [word]) : [word],
);

/** Refuses text that would print as boxes. */
export async function checkGlyphs(texts: string[]): Promise<void> {
  const weights = await Promise.all(
    [400, 600].map((fontWeight) =>
      Promise.all(
        FONT_FAMILIES.map(async (fontFamily) => {
          await Font.load({ fontFamily, fontWeight });
          return Font.getFont({ fontFamily, fontWeight }).data;
        }),
      ),
    ),
  );
  const drawn = (character: string): boolean =>
    !RIGHT_TO_LEFT.test(character) &&
    weights.every((fonts) => fonts.some((font) => font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)));
  const missing = [...new Set(texts.join(""))].filter((character) => character !== "\n" && !drawn(character));
  const [first] = missing;
  if (!first) return;
  const text = [...(texts.find((each) => each.includes(first)) ?? "")];
  const at = text.indexOf(first);
  throw new Refusal(
    "VALIDATION_ERROR",
    `The PDF’s font cannot draw ${missing.slice(0, NAMED_MAX).join(" ")}, as in “${text.slice(Math.max(0, at - 25), at + 25).join("")}”. Export it as HTML or PPTX, which use the reader’s fonts.`,
    { reason: "missing_glyphs" },
  );
}
