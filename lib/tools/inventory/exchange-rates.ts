import { z } from "zod";
import { HOLD_DAYS } from "@/lib/catalog/edit/choices";
import { exchangeRateFields, exchangeRateInput } from "@/lib/catalog/edit/exchange-rate-input";
import { newRecordId } from "@/lib/catalog/edit/ids";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { pageOf, pageOutput, pagingFields, searchable } from "@/lib/catalog/edit/paging";
import { updateAtRevision } from "@/lib/catalog/edit/revision";
import { Refusal } from "@/lib/core/errors";
import type { ExchangeRate } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { defineUseCase } from "@/lib/tools/use-case";
import {
  auditedSave,
  defineDeletion,
  found,
  oneRecord,
  savedOutput,
  saveTarget,
  wholeRecord,
} from "./shared";

const what = "exchange rate";
const rateRecord = savedOutput.extend({
  fromCurrency: z.string(),
  toCurrency: z.string(),
  rate: z.string(),
  holdDays: z.int(),
});
type RateRecord = z.infer<typeof rateRecord>;

function toRecord({ storefrontId, rate, ...row }: ExchangeRate): RateRecord {
  return { ...row, rate: rate.toFixed() };
}

async function readRate(scope: Scope, id: string): Promise<RateRecord> {
  return toRecord(found(what, await scope.db.exchangeRate.findFirst({ where: { id } })));
}

const NAMES = new Intl.DisplayNames("en", { type: "currency" });

export const listExchangeRates = defineUseCase({
  description: "Lists the exchange rates by pair.",
  permission: "read",
  input: z.strictObject(pagingFields),
  output: pageOutput(rateRecord),
  async run({ scope }, paging) {
    const rows = await scope.db.exchangeRate.findMany({
      orderBy: [{ fromCurrency: "asc" }, { toCurrency: "asc" }],
    });
    return pageOf(rows.map(toRecord), paging, ({ fromCurrency, toCurrency }) =>
      searchable(...[fromCurrency, toCurrency].flatMap((code) => [code, NAMES.of(code) ?? null])),
    );
  },
});

export const getExchangeRate = defineUseCase({
  description: "Reads one exchange rate.",
  permission: "read",
  input: oneRecord,
  output: z.object({ exchangeRate: rateRecord }),
  run: async ({ scope }, { id }) => ({ exchangeRate: await readRate(scope, id) }),
});

export const saveExchangeRate = defineUseCase({
  description: "Adds the rate at which prices in one currency are quoted in another, or changes one.",
  permission: "administer",
  input: exchangeRateFields.partial().extend(saveTarget),
  output: savedOutput,
  write: auditedSave,
  async run({ scope, now }, input) {
    const { id, expectedRevision } = input;
    const { db, storefrontId } = scope;
    const { currency } = await lockCatalog(scope);
    const row = await wholeRecord(input, {
      what,
      schema: exchangeRateInput,
      defaults: { fromCurrency: currency, holdDays: HOLD_DAYS.usual },
      read: (id) => readRate(scope, id),
    });
    const { fromCurrency, toCurrency } = row;
    if (await db.exchangeRate.count({ where: { fromCurrency, toCurrency, id: { not: id } } })) {
      const message = `toCurrency: There is already a rate from ${fromCurrency} to ${toCurrency}. Change that one.`;
      throw new Refusal("CONFLICT", message, { field: "toCurrency", reason: "pair_taken" });
    }
    if (id)
      return { id, revision: await updateAtRevision(db.exchangeRate, { what, id, expectedRevision }, row) };
    checkRoom("exchange rates", (await db.exchangeRate.count()) + 1);
    return db.exchangeRate.create({ data: { ...row, storefrontId, id: newRecordId("exchangeRate", now) } });
  },
});

export const deleteExchangeRate = defineDeletion({
  description: "Deletes an exchange rate. Quotes that were made at it stand until they expire.",
  what,
  table: ({ db }) => db.exchangeRate,
});
