// Pages use this file, so it imports nothing.

/** How far slow work has come: `done` of `total` pages. */
export interface Progress {
  done: number;
  total: number;
}

/** A page that accepts this gets a line `{progress}` for each step, and the envelope as the last line. */
export const PROGRESS_TYPE = "application/x-ndjson";
