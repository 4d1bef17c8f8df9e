import { expect, test } from "vitest";
import { fold } from "../wording";
import { possiblePlaces } from "./possible-places";
import type { Said } from "./said";

const prose = (text: string): Said =>
  ({
    ...{ text, plain: fold(text), value: { start: 0, end: text.length }, labelText: "" },
    ...{ origin: "prose", role: "body", message: 0, paragraph: 0, writtenOn: null },
    ...{ field: null, topic: null, refused: false },
  }) as Said;

test.each([
  ["We want radio in Kidderminster.", "GB"],
  ["The plan has Kumasi first.", "GH"],
  ["Nous visons le Finistère et les Bruxellois.", "FR BE"],
  ["need prices, peru + oman", "PE OM"],
  ["podcasts, us only", "US"],
  ["It is ROI only.", "IE"],
  ["Regional NT and WA, please.", "AU US/AU"],
  ["display for nl, de", "NL DE/US"],
  ["Wir suchen polnische Leser.", "PL"],
  ["Please tell us the ROI. Is that OK with you?", ""],
  ["send it to us or me, it is nice", ""],
  ["Write to ana@spain.example.", ""],
])("%j may name %j", (text, countries) => {
  const found = possiblePlaces(prose(text), text);
  expect(
    found.map(({ places }) => [...new Set(places.flatMap((place) => place.countries))].join("/")).join(" "),
  ).toBe(countries);
});
