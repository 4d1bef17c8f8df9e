import { MEDIA_TYPES } from "@/lib/intake/documents/media-types";
import { namingFile } from "@/lib/intake/documents/naming-file";
import { runInWorker, type RunOptions } from "@/lib/jobs/run-in-worker";
import type { Place } from "../units/split-units";
import type { FetchedKind } from "../vocabulary";

export interface ReadSource {
  text: string;
  places: Place[];
  /** What could not be read. */
  notices: string[];
  file: { bytes: Uint8Array; name: string; mediaType: string } | null;
  /** `address` has no query, which may hold a secret. `partial` says that some pages were left out. */
  fetched?: { kind: FetchedKind; address: string; partial: boolean };
  /** The exchange whose answer it is. */
  exchange?: { id: string; advertiser: string | null };
}

export const textSource = (text: string): ReadSource => ({ text, places: [], notices: [], file: null });

/** Slow, so it is called before a transaction opens. */
export async function readUpload(
  bytes: Uint8Array,
  name: string,
  options?: RunOptions,
): Promise<ReadSource & { links: string[] }> {
  const { format, ...read } = await runInWorker("read_material", { bytes, name }, options).catch(
    (error: unknown) => {
      throw namingFile(name, error);
    },
  );
  return { ...read, file: { bytes, name, mediaType: MEDIA_TYPES[format] } };
}
