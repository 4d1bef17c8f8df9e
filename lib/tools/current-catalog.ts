import type { Catalog } from "@/lib/catalog/catalog";
import { currentVersion } from "@/lib/catalog/version";
import type { Context } from "./use-case";

export async function currentCatalog({ scope, catalogs }: Context): Promise<Catalog> {
  return catalogs.catalog(scope, await currentVersion(scope));
}
