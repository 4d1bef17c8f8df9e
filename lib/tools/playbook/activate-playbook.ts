import { z } from "zod";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { defineUseCase } from "@/lib/tools/use-case";
import { activeVersion, checkBase, expectedVersionInput, readVersion, versionInput } from "./versions";

export const activatePlaybook = defineUseCase({
  description: "Makes a saved version the active one, from the next brief on. It keeps its number.",
  permission: "administer",
  input: z.strictObject({ version: versionInput, expectedVersion: expectedVersionInput }),
  output: z.object({ activeVersion: z.int(), replacedVersion: z.int().optional() }),
  write: { audit: (_, details) => ({ subjectId: String(details.activeVersion), details }) },
  async run({ scope }, { version, expectedVersion }) {
    await lockCatalog(scope);
    await readVersion(scope, version);
    const active = await activeVersion(scope);
    checkBase(active, expectedVersion);
    await scope.db.storefront.updateMany({ data: { playbookVersion: version } });
    return {
      activeVersion: version,
      ...(active !== null && active !== version && { replacedVersion: active }),
    };
  },
});
