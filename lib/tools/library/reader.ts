import type { Reader } from "@/lib/library/read-pairs";
import { currentCatalog } from "../current-catalog";
import type { Context } from "../use-case";

export async function readerOf(context: Context): Promise<Reader> {
  return { scope: context.scope, now: context.now, catalog: await currentCatalog(context) };
}
