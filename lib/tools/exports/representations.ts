import { z } from "zod";
import type { Representation } from "@/lib/db/generated/client";
import { readAskedLocale } from "@/lib/exports/asked-locale";
import { localeInput } from "@/lib/exports/document/locale";
import { AUDIENCES, FORMATS, RENDER_PROFILE } from "@/lib/exports/document/vocabulary";
import { cancelRepresentation, requestRepresentation } from "@/lib/exports/representations";
import { representationState } from "@/lib/exports/shapes";
import { idInput } from "../fields";
import { receipt, receiptShape } from "../rfp/receipt";
import { defineUseCase, type Context, type Work } from "../use-case";

const output = receiptShape.extend({ representationId: z.string(), representationState });
type Output = z.infer<typeof output>;

function receiptOf({ rfpId, turnId, id, state }: Representation): Output {
  return { ...receipt(rfpId, turnId), representationId: id, representationState: state };
}

const requestInput = z.strictObject({
  action: z.literal("request_representation"),
  rfpId: idInput,
  turnId: idInput,
  representation: z.strictObject({
    format: z.enum(FORMATS),
    renderProfile: z.literal(RENDER_PROFILE).optional(),
    locale: localeInput.optional(),
    audience: z.enum(AUDIENCES).default("buyer_delivery"),
  }),
});

async function prepare({ jobs }: Context, input: z.output<typeof requestInput>): Promise<Work<Output>> {
  const enqueue = await jobs.open();
  const { turnId, representation } = input;
  return async (open) => {
    const locale = representation.locale ?? (await readAskedLocale(open.scope, turnId)).defaultLocale;
    return receiptOf(await requestRepresentation(open, enqueue, input, { ...representation, locale }));
  };
}

export const requestRepresentationAction = defineUseCase({
  description: "Queues a pass to be made into a file. `get` lists it on the pass, with its download address.",
  permission: "sell",
  input: requestInput,
  output,
  write: {
    prepare,
    audit: ({ rfpId, turnId, representation }, { representationId }) => ({
      subjectId: rfpId,
      details: { turnId, representationId, ...representation },
    }),
  },
  run: async (context, input) => (await prepare(context, input))(context),
});

export const cancelRepresentationAction = defineUseCase({
  description: "Cancels an export that has not finished. A finished one keeps its state, which is returned.",
  permission: "sell",
  input: z.strictObject({
    action: z.literal("cancel_representation"),
    rfpId: idInput,
    turnId: idInput,
    representationId: idInput,
  }),
  output,
  write: {
    audit: ({ rfpId, turnId, representationId }, { representationState: state }) => ({
      subjectId: rfpId,
      details: { turnId, representationId, state },
    }),
  },
  run: async (context, input) =>
    receiptOf(await cancelRepresentation(context, input, input.representationId)),
});
