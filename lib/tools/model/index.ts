import { z } from "zod";
import { MODEL_ROLES } from "@/lib/conversations/vocabulary";
import { Refusal } from "@/lib/core/errors";
import { forRole } from "@/lib/councils/model-roles";
import { askModel } from "@/lib/intake/model/ask-model";
import { findModel, howToAllow, policyFor } from "@/lib/intake/model/connected-model";
import { findUrlFault } from "@/lib/outbound/address-rules";
import { clearableText } from "../fields";
import { defineUseCase } from "../use-case";

const ADDRESS_HINT =
  "Give the address that comes before /chat/completions, such as https://models.example/v1";

const baseUrl = z
  .string()
  .trim()
  .max(500)
  .pipe(z.url({ protocol: /^https?$/, error: ADDRESS_HINT }))
  .transform((text) => new URL(text))
  .refine(
    (url) => url.href === url.origin + url.pathname,
    "Leave out any password or query. A key has its own field",
  )
  .transform((url) => url.href.replace(/(\/chat\/completions)?\/*$/, ""));

const connectionShape = z.object({
  baseUrl: z.string(),
  model: z.string(),
  deepContextModel: z.string().nullable(),
  architectModel: z.string().nullable(),
  hasApiKey: z.boolean(),
});

const getModelConnection = defineUseCase({
  description: "Reads which language model is connected, if any. Its key is never shown.",
  permission: "administer",
  input: z.strictObject({}),
  output: z.object({ connection: connectionShape.nullable() }),
  async run({ scope }) {
    const stored = await scope.db.modelConnection.findFirst();
    return { connection: stored && { ...stored, hasApiKey: stored.apiKey !== null } };
  },
});

const connectModel = defineUseCase({
  description:
    "Connects an OpenAI-compatible model, which is then sent the text of uploaded briefs, messages to the assistant and drafts that a council's prompts review. Without apiKey, the saved key stays, unless the address changes.",
  permission: "administer",
  input: z.strictObject({
    baseUrl,
    model: z.string().trim().min(1, "Name the model").max(200),
    deepContextModel: clearableText(200).default(null).describe("For long texts. By default, `model`"),
    architectModel: clearableText(200)
      .default(null)
      .describe("For plans and trade-offs. By default, `model`"),
    apiKey: z
      .string()
      .trim()
      .regex(/^[!-~]{1,1000}$/, "A key has no spaces or accents")
      .nullish(),
  }),
  output: z.object({ storefrontId: z.string(), connection: connectionShape }),
  write: {
    audit: ({ baseUrl, model }, { storefrontId }) => ({
      subjectId: storefrontId,
      details: { baseUrl, model },
    }),
  },
  async run(context, given) {
    const { db, storefrontId } = context.scope;
    if (findUrlFault(given.baseUrl, policyFor(given.baseUrl, context))) {
      const message = `baseUrl: This server does not send to that address. ${howToAllow(given.baseUrl)}.`;
      throw new Refusal("VALIDATION_ERROR", message, { field: "baseUrl" });
    }
    const kept = await db.modelConnection.findFirst({ where: { baseUrl: given.baseUrl } });
    const row = { ...given, apiKey: given.apiKey === undefined ? (kept?.apiKey ?? null) : given.apiKey };
    await db.modelConnection.upsert({
      where: { storefrontId },
      create: { ...row, storefrontId },
      update: row,
    });
    return { storefrontId, connection: { ...row, hasApiKey: row.apiKey !== null } };
  },
});

const disconnectModel = defineUseCase({
  description: "Disconnects the model, and deletes its key.",
  permission: "administer",
  input: z.strictObject({}),
  output: z.object({ storefrontId: z.string() }),
  write: { audit: (_, { storefrontId }) => ({ subjectId: storefrontId }) },
  async run({ scope: { db, storefrontId } }) {
    await db.modelConnection.deleteMany();
    return { storefrontId };
  },
});

const checkModel = defineUseCase({
  description:
    "Asks the connected model a trivial question, and says whether it answered in the shape asked for.",
  permission: "administer",
  input: z.strictObject({}),
  output: z.object({ works: z.boolean(), message: z.string() }),
  async run(context) {
    const { signal } = context;
    const connection = await findModel(context);
    if (!connection) return { works: false, message: "No model is connected." };
    const question = {
      system: "Copy the user's word.",
      prompt: "ready",
      schema: z.object({ word: z.string() }),
    };
    try {
      const models = new Set([null, ...MODEL_ROLES].map((role) => forRole(connection, role).model));
      await Promise.all([...models].map((model) => askModel({ ...connection, model }, question, { signal })));
      return { works: true, message: "The model answered." };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { works: false, message: error.message };
    }
  },
});

export const modelTools = {
  get_model_connection: getModelConnection,
  connect_model: connectModel,
  disconnect_model: disconnectModel,
  check_model: checkModel,
};
