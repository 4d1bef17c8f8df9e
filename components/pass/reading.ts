import type { Exchange, Pass, PassSummary } from "@/lib/ledger/shapes";
import type { Place } from "./addresses";

/** Everything that the page is drawn from. */
export interface Reading {
  exchange: Exchange;
  pass: Pass;
  /** Why the pass could not be loaded in full. `pass` then holds only what its exchange knows of it. */
  loadError: string | null;
  /** The exchange's first pass, when `pass` is a later one: a refine says only what should change. */
  opening: Pass | null;
  place: Place;
  timeZone: string;
}

/** A pass with no bodies and no fed-by record, to stand in while its own read fails. */
export function passFromSummary(summary: PassSummary): Pass {
  return {
    ...summary,
    products: summary.products.map((line) => ({ ...line, fedBy: [] })),
    fedBy: [],
    considered: null,
    pitch: null,
    pitchStatus: "unavailable",
    pitchAbsentReason: null,
    captureState: "unavailable",
    briefArtifact: null,
    responseArtifact: null,
  };
}
