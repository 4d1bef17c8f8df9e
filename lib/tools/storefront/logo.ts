import { z } from "zod";
import { JSON_BYTES_MAX } from "@/lib/core/http";
import { readLogo } from "@/lib/exports/document/read-letterhead";
import { LOGO_BYTES_MAX, LOGO_TOO_LARGE } from "@/lib/exports/document/vocabulary";
import { uploadInput } from "../import/upload";
import { defineUseCase, type Context, type Work } from "../use-case";

const output = z.object({
  storefrontId: z.string(),
  logo: z
    .object({ mediaType: z.string(), width: z.number(), height: z.number(), base64: z.string() })
    .nullable(),
});
type Output = z.infer<typeof output>;

const read = async ({ scope }: Context): Promise<Output> => ({
  storefrontId: scope.storefrontId,
  logo: await readLogo(scope),
});
const audit = (_: unknown, { storefrontId }: Output): { subjectId: string } => ({ subjectId: storefrontId });

export const getLogo = defineUseCase({
  description: "The logo that exported proposals carry, or null.",
  permission: "read",
  input: z.strictObject({}),
  output,
  run: read,
});

async function prepare(_: Context, { file }: { file: string }): Promise<Work<Output>> {
  const { prepareLogo } = await import("@/lib/exports/document/prepare-logo");
  const logo = await prepareLogo(Buffer.from(file, "base64"));
  return async (context) => {
    const { db, storefrontId } = context.scope;
    await db.storefrontLogo.upsert({
      where: { storefrontId },
      create: { storefrontId, ...logo },
      update: logo,
    });
    return read(context);
  };
}

export const saveLogo = defineUseCase({
  description: "Sets the logo on exported proposals, from a PNG or a JPEG in base64.",
  permission: "administer",
  bodyLimit: { bytesMax: Math.ceil(LOGO_BYTES_MAX / 3) * 4 + JSON_BYTES_MAX, message: LOGO_TOO_LARGE },
  input: uploadInput.pick({ file: true }),
  output,
  write: { audit, prepare },
  run: async (context, input) => (await prepare(context, input))(context),
});

export const removeLogo = defineUseCase({
  description: "Removes the logo. Files that were already exported keep it.",
  permission: "administer",
  input: z.strictObject({}),
  output,
  write: { audit },
  async run(context) {
    await context.scope.db.storefrontLogo.deleteMany();
    return read(context);
  },
});
