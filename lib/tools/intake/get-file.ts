import { z } from "zod";
import { readFile } from "@/lib/db/stored-file";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const getFile = defineUseCase({
  description: "A stored file, such as the original of an uploaded brief.",
  permission: "read",
  input: z.strictObject({ id: idInput }),
  output: z.object({
    file: z.string().describe("Its bytes in base64"),
    fileName: z.string(),
    mediaType: z.string(),
    digest: z.string(),
  }),
  async run({ scope }, { id }) {
    const { bytes, name: fileName, mediaType, digest } = await readFile(scope, id);
    return { file: Buffer.from(bytes).toString("base64"), fileName, mediaType, digest };
  },
});
