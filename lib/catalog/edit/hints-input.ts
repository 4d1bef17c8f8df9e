import { z } from "zod";
import { domainInput } from "@/lib/brief/domain-input";
import type { RateHints } from "../records";
import { plainTag } from "../terms";
import { CREATIVE_TERMS, FORMAT_DIMENSIONS, SEASONS } from "./choices";
import {
  channelsInput,
  countriesInput,
  lineInput,
  listInput,
  quoted,
  recordIdInput,
  tagsInput,
} from "./fields";

function seasonNamed(typed: string): string {
  const word = typed.toLowerCase();
  return (
    SEASONS.find((name) => [name, name.slice(0, 3)].some((form) => form.toLowerCase() === word)) ?? typed
  );
}

const season = lineInput(80)
  .transform(seasonNamed)
  .refine((name) => SEASONS.includes(name), {
    error: ({ input }) => `${quoted(input)} is not a season that can match. Use Q1 to Q4, or a month.`,
  });

const creativeTerm = lineInput(80).refine((term) => CREATIVE_TERMS.includes(plainTag(term)), {
  error: ({ input }) =>
    `${quoted(input)} describes no format. Use a word such as banner, native, video or audio.`,
});

const dimensions = z
  .union([z.string(), z.object({ width: z.int(), height: z.int() })], "Give a size, such as 300x250.")
  .transform((size) =>
    typeof size === "string" ? size.trim().replace(/\s*[x×]\s*/i, "x") : `${size.width}x${size.height}`,
  )
  .refine((size) => FORMAT_DIMENSIONS.includes(size), {
    error: ({ input }) =>
      `No format has the size ${quoted(input)}. Use one of ${FORMAT_DIMENSIONS.join(", ")}.`,
  });

const vertical = lineInput(80).regex(/\p{L}/u, { error: ({ input }) => `${quoted(input)} names no sector.` });

/** Refuses by name what no catalog could match. `checkHintedBundles` refuses what this catalog cannot. */
export const hintsInput = z
  .strictObject({
    bundleIds: listInput(recordIdInput, 500),
    channels: channelsInput,
    creativeTerms: listInput(creativeTerm),
    formatDimensions: listInput(dimensions),
    publisherDomains: listInput(domainInput),
    placementTags: tagsInput,
    countries: countriesInput,
    advertiserVerticals: listInput(vertical),
    seasonality: listInput(season),
    signalTags: listInput(lineInput(120)),
  })
  .partial()
  .transform((hints): RateHints =>
    Object.fromEntries(Object.entries(hints).filter(([, list]) => list?.length)),
  );
