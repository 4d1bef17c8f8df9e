import { z } from "zod";
import { readAskedLocale } from "@/lib/exports/asked-locale";
import { readExports } from "@/lib/exports/read-exports";
import { exportsShape } from "@/lib/exports/shapes";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const representationPaging = {
  representationCursor: idInput.optional(),
  representationOffset: z.int().min(0).max(1_000_000).optional(),
};

export const getExports = defineUseCase({
  description: "Whether a pass may go out, with its exports and links. Lighter to poll than `get`.",
  permission: "read",
  input: z.strictObject({ turnId: idInput, ...representationPaging }),
  output: exportsShape.extend({
    askedLocale: z.string().nullable().describe("The brief's `constraints.locale`"),
    defaultLocale: z
      .string()
      .describe("For an export or a link that names none: the brief's if we have it, or English"),
  }),
  run: async (context, { turnId, ...paging }) => ({
    ...(await readExports(context, turnId, paging)),
    ...(await readAskedLocale(context.scope, turnId)),
  }),
});
