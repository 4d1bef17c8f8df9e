import type { Catalog } from "@/lib/catalog/catalog";
import { FORMAT_SPECS } from "@/lib/catalog/format-specs";
import { formatKey } from "@/lib/catalog/formats";
import type { Creative } from "@/lib/db/generated/client";
import { findMisfit, type Placeable } from "@/lib/media-buys/assignments";
import { findExemptions, namesVerifier } from "./check-provenance";
import { bodyOf, type Asset, type CreativeBody } from "./creative-body";

/**
 * Where what the buyer states departs from its format, or from a package that it was already on when it
 * or the product changed. The files are not opened, so a person decides.
 */
export function findWarnings(catalog: Catalog, creative: Creative, lines: readonly Placeable[]): string[] {
  const body = bodyOf(creative);
  const assets = Object.values(body.assets).flat();
  const misfits = new Set(lines.flatMap((line) => findMisfit(catalog, line, creative) ?? []));
  const insecure = assets.some(({ url }) => url !== undefined && !/^https:\/\//i.test(url));
  return [
    ...[...misfits].map((misfit) => `It no longer fits a package: ${misfit}.`),
    ...formatWarnings(body, assets),
    ...(insecure ? ["An asset’s address does not use HTTPS."] : []),
    ...findExemptions(body).map(({ message }) => message),
    ...(namesVerifier(body)
      ? ["Its provenance is as declared. The verifier that it names was not asked."]
      : []),
  ];
}

function formatWarnings({ format_id: format }: CreativeBody, assets: Asset[]): string[] {
  if (!format) return assets.length > 0 ? [] : ["It has no assets."];
  const spec = FORMAT_SPECS.get(formatKey(format));
  if (!spec) return ["Its format is not a standard one, so its assets were not checked."];
  const types = Object.values(spec.slots);
  const missing = types.filter((type) => !assets.some((each) => each.asset_type === type));
  if (missing.length > 0) return missing.map((type) => `It has no ${type} asset, which its format needs.`);
  const main = assets.filter((each) => each.asset_type === types[0]);
  const { width, height, duration_ms: duration } = spec;
  const wrongSize =
    width && main.every((each) => each.width && (each.width !== width || each.height !== height));
  const wrongLength =
    duration && main.every((each) => each.duration_ms && Math.abs(each.duration_ms - duration) > 500);
  return [
    ...(wrongSize
      ? [`It is ${main[0]?.width}x${main[0]?.height}, and its format is ${width}x${height}.`]
      : []),
    ...(wrongLength
      ? [`It lasts ${(main[0]?.duration_ms ?? 0) / 1000} seconds, and its format lasts ${duration / 1000}.`]
      : []),
  ];
}
