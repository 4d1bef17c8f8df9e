import { z } from "zod";
import { readExchange } from "@/lib/ledger/read/read-exchange";
import { readPass } from "@/lib/ledger/read/read-pass";
import { exchangeShape, passShape } from "@/lib/ledger/shapes";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

const include = z
  .array(z.string().max(100))
  .max(20)
  .optional()
  .describe("Not needed: the object always comes whole");

export const getRfp = defineUseCase({
  description: "One exchange: its row, its passes and its outcomes.",
  permission: "read",
  input: z.strictObject({ kind: z.literal("rfp"), id: idInput, include }),
  output: z.object({ kind: z.literal("rfp"), object: exchangeShape }),
  run: async ({ scope, now }, { kind, id }) => ({ kind, object: await readExchange(scope, id, now) }),
});

export const getRfpTurn = defineUseCase({
  description: "One pass: its products, what fed them, and the exact request and response.",
  permission: "read",
  input: z.strictObject({ kind: z.literal("rfp_turn"), id: idInput, include }),
  output: z.object({ kind: z.literal("rfp_turn"), object: passShape }),
  run: async ({ scope }, { kind, id }) => ({ kind, object: await readPass(scope, id) }),
});
