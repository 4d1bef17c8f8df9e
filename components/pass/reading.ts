import type { Pass, PassSummary } from "@/lib/ledger/shapes";
import type { PairView } from "@/lib/library/shapes";
import type { AdjustableExchange } from "@/lib/revisions/shapes";
import type { Clearance } from "@/lib/tools/approvals/get-clearance";
import type { ApprovalView } from "@/lib/tools/approvals/view";
import type { Owner, ThreadPage } from "@/lib/work/shapes";
import type { Place } from "./addresses";

/** Everything that the page is drawn from. */
export interface Reading {
  exchange: AdjustableExchange;
  pass: Pass;
  /** Why the pass could not be loaded in full. `pass` then holds only what its exchange knows of it. */
  loadError: string | null;
  /** The exchange's first pass, when `pass` is a later one: a refine says only what should change. */
  opening: Pass | null;
  /** Whether a send would clear at once. Null when that could not be read. */
  clearance: Clearance | null;
  /** The open revision's entry in the queue, while it waits. */
  approval: ApprovalView | null;
  /** The brief with its response in the Library. Missing when that could not be read. */
  pair?: PairView | null;
  /** Whether the pass is fit to go to a buyer. Missing when that could not be read. */
  released?: boolean | undefined;
  /** The thread's latest page and the people who can own the row. Each is null when it could not be read. */
  work?: { thread: ThreadPage | null; owners: Owner[] | null; readAt: string };
  /** It has been erased, and has gained no document since. */
  nothingToErase?: boolean;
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
