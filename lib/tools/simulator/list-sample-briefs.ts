import { z } from "zod";
import { sampleBriefs, sampleShape } from "@/lib/simulator/sample-briefs";
import { currentCatalog } from "../current-catalog";
import { defineUseCase } from "../use-case";

export const listSampleBriefs = defineUseCase({
  description: "A few invented briefs that this storefront's catalog can answer, to simulate.",
  permission: "read",
  input: z.strictObject({}),
  output: z.object({ samples: z.array(sampleShape) }),
  run: async (context) => ({ samples: sampleBriefs(await currentCatalog(context), context.now) }),
});
