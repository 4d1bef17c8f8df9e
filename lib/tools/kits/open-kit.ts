import { namingFile } from "@/lib/intake/documents/naming-file";
import { namesOf } from "@/lib/intake/kits/names";
import type { Kit, KitInput } from "@/lib/intake/kits/read-kit";
import { runInWorker } from "@/lib/jobs/run-in-worker";
import { currentCatalog } from "../current-catalog";
import { openSource } from "../intake/source";
import type { Context } from "../use-case";

/** Reads a kit's claims off the request thread. */
export async function openKit(
  context: Context,
  source: Parameters<typeof openSource>[0],
  rewordings: KitInput["rewordings"] = [],
): Promise<Kit> {
  const { now, signal, onProgress } = context;
  const catalog = await currentCatalog(context);
  const { input } = openSource(source, catalog, now);
  return runInWorker(
    "read_kit",
    { ...input, names: namesOf(catalog), rewordings },
    { signal, onProgress },
  ).catch((error: unknown) => Promise.reject(namingFile(input.name, error)));
}
