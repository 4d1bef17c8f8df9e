import { createHash } from "node:crypto";
import { z } from "zod";
import { safeFileName } from "@/lib/core/download";
import { notFound } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Scope } from "./scope";

export const fileShape = z.object({
  id: z.string().describe("`get_file` takes it"),
  name: z.string(),
  mediaType: z.string(),
  size: z.number().describe("In bytes"),
  digest: z.string(),
});
export type FileRecord = z.infer<typeof fileShape>;

const RECORD = { id: true, name: true, mediaType: true, size: true, digest: true } as const;

export function digestOfBytes(bytes: Uint8Array): string {
  return `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
}

/** `mediaType` comes from what the bytes were found to be, never from whoever sent them. */
export function storeFile(
  scope: Scope,
  { bytes, name, mediaType }: { bytes: Uint8Array; name: string; mediaType: string },
  now: Date,
): Promise<FileRecord> {
  return scope.db.storedFile.create({
    data: {
      storefrontId: scope.storefrontId,
      id: newId("file", now),
      name: safeFileName(name),
      mediaType,
      size: bytes.length,
      digest: digestOfBytes(bytes),
      bytes: new Uint8Array(bytes),
      storedAt: now,
    },
    select: RECORD,
  });
}

export async function readFile(scope: Scope, id: string): Promise<FileRecord & { bytes: Uint8Array }> {
  const file = await scope.db.storedFile.findFirst({ where: { id }, select: { ...RECORD, bytes: true } });
  if (!file) throw notFound("file");
  return file;
}

/** These files without their bytes, by id. An erased one is missing. */
export async function describeFiles(scope: Scope, ids: string[]): Promise<Map<string, FileRecord>> {
  if (ids.length === 0) return new Map();
  const files = await scope.db.storedFile.findMany({ where: { id: { in: ids } }, select: RECORD });
  return new Map(files.map((file) => [file.id, file]));
}
