import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Catalog } from "@/lib/catalog/catalog";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { Refusal } from "@/lib/core/errors";
import { dayOf } from "@/lib/core/format-time";
import { RESULTS } from "@/lib/ledger/vocabulary";
import { attachResponse } from "@/lib/library/change-pair";
import { historyChoices, historyQuestion } from "@/lib/library/history/choices";
import { findFault, identityOf, pastBrief } from "@/lib/library/history/past-brief";
import { readPastBriefs, type History, type PastRow } from "@/lib/library/history/read-past-briefs";
import {
  findImported,
  recordsOf,
  recordsOfAll,
  writePastBriefs,
} from "@/lib/library/history/write-past-briefs";
import { budgetOutput } from "@/lib/brief/facts";
import { moneyOutput } from "@/lib/money/schema";
import { currentCatalog } from "../current-catalog";
import { idInput } from "../fields";
import { UPLOAD_LIMIT, uploadInput } from "../import/upload";
import { defineUseCase, type Context, type Work } from "../use-case";

const [ROWS_SHOWN, REFUSALS_SHOWN, BRIEF_SHOWN] = [100, 500, 200];

const todayIn = ({ storefront }: Catalog, now: Date): string => dayOf(now.toISOString(), storefront.timeZone);

export const importBrief = defineUseCase({
  description:
    "Adds one past brief under its own date, with its outcome and what was sent. Nothing answers or counts it.",
  permission: "sell",
  input: pastBrief.extend({ materialId: idInput.optional().describe("The response to pair it with") }),
  output: z.object({
    rfpId: z.string(),
    pairId: z.string().nullable(),
    alreadyImported: z
      .boolean()
      .describe("Its date, parties and words were known, so the exchange is the earlier one"),
  }),
  write: { audit: (_, { rfpId, pairId }) => ({ subjectId: rfpId, details: { pairId } }) },
  async run(context, { materialId, ...past }) {
    await lockCatalog(context.scope);
    const catalog = await currentCatalog(context);
    const fault = findFault(past, todayIn(catalog, context.now));
    if (fault)
      throw new Refusal("VALIDATION_ERROR", `${fault.field}: ${fault.message}`, { field: fault.field });
    const [known] = (await findImported(context.scope, [identityOf(past)])).values();
    const records = recordsOf(context, catalog, past);
    if (!known) await writePastBriefs(context.scope, [records]);
    const rfpId = known ?? records.rfpId;
    const attached = materialId ? await attachResponse(context, rfpId, materialId) : null;
    return { rfpId, pairId: attached?.pair.id ?? null, alreadyImported: known !== undefined };
  },
});

const sheetInput = z.strictObject({ file: uploadInput.shape.file, choices: historyChoices.default({}) });
const counts = z.object({ added: z.int(), alreadyImported: z.int(), refused: z.int() });

async function readSheet(context: Context, { file, choices }: z.output<typeof sheetInput>): Promise<History> {
  const catalog = await currentCatalog(context);
  const setting = { currency: catalog.storefront.currency, today: todayIn(catalog, context.now) };
  return readPastBriefs(Buffer.from(file, "base64"), choices, setting);
}

async function sortOut(
  { scope }: Context,
  { rows, refused }: History,
): Promise<{ fresh: PastRow[]; counts: z.infer<typeof counts> }> {
  const known = await findImported(
    scope,
    rows.map(({ past }) => identityOf(past)),
  );
  const fresh = rows.filter(({ past }) => !known.has(identityOf(past)));
  return { fresh, counts: { added: fresh.length, alreadyImported: known.size, refused: refused.length } };
}

export const previewRfpImport = defineUseCase({
  description: "Reads a CSV or XLSX list of past RFPs, and says what importing it would add.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input: sheetInput,
  output: z.object({
    counts,
    rows: z
      .array(
        z.object({
          row: z.int(),
          receivedOn: z.string(),
          advertiser: z.string().nullable(),
          brief: z.string(),
          budget: budgetOutput.nullable(),
          result: z.enum(RESULTS),
          wonValue: moneyOutput.nullable(),
          hasResponse: z.boolean(),
        }),
      )
      .describe("The first 100 that would be added"),
    refused: z
      .array(z.object({ row: z.int(), name: z.string(), message: z.string() }))
      .describe("The first 500"),
    questions: z.array(historyQuestion),
    headings: z.array(z.string()),
    columns: z.record(z.string(), z.string()).describe("The heading that each field was read from"),
    passedOver: z.int().describe("Rows of totals and notes"),
  }),
  async run(context, given) {
    const history = await readSheet(context, given);
    const { fresh, counts } = await sortOut(context, history);
    return {
      counts,
      rows: fresh.slice(0, ROWS_SHOWN).map(({ row, response, past: { budget, ...past } }) => ({
        row,
        receivedOn: past.receivedOn,
        advertiser: past.advertiser ?? null,
        brief: past.brief.slice(0, BRIEF_SHOWN).toWellFormed(),
        budget: budget?.currency
          ? { min: budget.min ?? null, max: budget.max ?? null, currency: budget.currency }
          : null,
        result: past.result,
        wonValue: past.wonValue ?? null,
        hasResponse: response !== undefined,
      })),
      refused: history.refused.slice(0, REFUSALS_SHOWN),
      questions: history.questions,
      headings: history.all.map(({ heading }) => heading),
      columns: Object.fromEntries(
        Object.entries(history.columns).map(([field, { heading }]) => [field, heading]),
      ),
      passedOver: history.passedOver,
    };
  },
});

const commitInput = sheetInput.extend({ leaveOutRefused: z.boolean().default(false) });

async function prepare(
  outer: Context,
  given: z.output<typeof commitInput>,
): Promise<Work<{ counts: z.infer<typeof counts> }>> {
  const history = await readSheet(outer, given);
  const refusal = (reason: string, message: string): Refusal =>
    new Refusal("VALIDATION_ERROR", `Nothing was imported. ${message}`, { reason });
  const [[question], [refused]] = [history.questions, history.refused];
  if (question) throw refusal("unanswered_question", `${question.text} Answer in choices.${question.id}.`);
  if (refused && !given.leaveOutRefused) {
    throw refusal(
      "refused_rows",
      `Row ${refused.row}: ${refused.message} Correct the refused rows, or set leaveOutRefused.`,
    );
  }
  const { fresh } = await sortOut(outer, history);
  const catalog = await currentCatalog(outer);
  const prepared = await recordsOfAll(outer, catalog, fresh);
  return async (context) => {
    await lockCatalog(context.scope);
    // The rows hold the time zone's days and the advertisers' sectors, which may have changed meanwhile.
    const latest = await currentCatalog(context);
    const current =
      latest.storefront.timeZone === catalog.storefront.timeZone &&
      isDeepStrictEqual(latest.sectors, catalog.sectors);
    const added = await writePastBriefs(
      context.scope,
      current ? prepared : await recordsOfAll(context, latest, fresh),
    );
    return {
      counts: { added, alreadyImported: history.rows.length - added, refused: history.refused.length },
    };
  };
}

export const commitRfpImport = defineUseCase({
  description: "Imports a list of past RFPs with their outcomes. Importing it again adds nothing.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input: commitInput,
  output: z.object({ counts }),
  write: { audit: (_, { counts }) => ({ subjectId: "library", details: counts }), prepare },
  run: async (context, given) => (await prepare(context, given))(context),
});
