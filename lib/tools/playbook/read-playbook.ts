import { z } from "zod";
import { defineUseCase } from "@/lib/tools/use-case";
import { activeVersion, playbookOutput, readVersion, versionInput, versionSummary } from "./versions";

export const getPlaybook = defineUseCase({
  description: "Reads one version of the Playbook: the active one, unless another is named.",
  permission: "read",
  input: z.strictObject({ version: versionInput.optional() }),
  output: z.object({
    playbook: playbookOutput.nullable(),
    activeVersion: z.int().nullable(),
    /** Those that its priorities name. */
    bundles: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
  async run({ scope }, input) {
    const active = await activeVersion(scope);
    const version = input.version ?? active;
    const playbook = version === null ? null : await readVersion(scope, version);
    const bundles = await scope.db.bundle.findMany({
      where: { id: { in: playbook?.rules.priorities ?? [] } },
      select: { id: true, name: true },
    });
    return { playbook, activeVersion: active, bundles };
  },
});

export const listPlaybookVersions = defineUseCase({
  description: "Lists the Playbook's versions, newest first, without their text.",
  permission: "read",
  input: z.strictObject({ before: versionInput.optional(), limit: z.int().min(1).max(100).default(50) }),
  output: z.object({ versions: z.array(versionSummary), total: z.int() }),
  async run({ scope }, { before, limit }) {
    const rows = await scope.db.playbookVersion.findMany({
      where: { version: { lt: before } },
      omit: { guidance: true, rules: true },
      orderBy: { version: "desc" },
      take: limit,
    });
    return {
      versions: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
      total: await scope.db.playbookVersion.count(),
    };
  },
});
