import { z } from "zod";
import { playbookRules } from "@/lib/catalog/records";
import { notFound, Refusal } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";

export const versionInput = z.int32().min(1);

/** The active version that the caller last saw: null or 0 for none. Without one, the save always wins. */
export const expectedVersionInput = z.int32().nonnegative().nullish();

export const versionSummary = z.object({
  version: z.int(),
  notes: z.string().nullable(),
  author: z.string().nullable(),
  createdAt: z.iso.datetime(),
});

export const playbookOutput = versionSummary.extend({ content: z.string(), rules: playbookRules });
export type PlaybookOutput = z.output<typeof playbookOutput>;

export async function activeVersion(scope: Scope): Promise<number | null> {
  return (await scope.db.storefront.findFirstOrThrow({ select: { playbookVersion: true } })).playbookVersion;
}

export async function readVersion(scope: Scope, version: number): Promise<PlaybookOutput> {
  const row = await scope.db.playbookVersion.findFirst({ where: { version } });
  if (!row) throw notFound("Playbook version");
  return playbookOutput.parse({ ...row, content: row.guidance, createdAt: row.createdAt.toISOString() });
}

/** `active` must have been read after `lockCatalog`. */
export function checkBase(active: number | null, expected: number | null | undefined): void {
  if (expected === undefined || (expected ?? 0) === (active ?? 0)) return;
  const now = active === null ? "No version is active." : `Version ${active} is the active one now.`;
  throw new Refusal("CONFLICT", `The Playbook changed after you opened it. ${now}`, {
    reason: "stale_revision",
  });
}
