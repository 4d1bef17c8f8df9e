import type { ReactNode } from "react";
import { DeleteButton } from "@/components/catalog/kit/delete-button";
import { AmountField, FieldRow, LineField, SelectField } from "@/components/catalog/kit/fields";
import { RecordForm } from "@/components/catalog/kit/record-form";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import type { Choice } from "@/components/catalog/kit/token-input";
import { useOpen } from "@/components/catalog/kit/use-open";
import type { Stored } from "@/components/catalog/kit/use-record-form";
import { FieldProblem, readAmount, readWholeNumber, typedAmount } from "@/components/catalog/kit/values";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Notice } from "@/components/ui/notice";
import { HOLD_DAYS } from "@/lib/catalog/edit/choices";
import { parseAmount } from "@/lib/money/parse-amount";
import type { ToolInput, ToolOutput } from "@/lib/tools/call-tool";
import { rateWords } from "./rate-words";

export type ExchangeRate = ToolOutput<"get_exchange_rate">["exchangeRate"];
type RateValues = Record<"fromCurrency" | "toCurrency" | "rate" | "holdDays", string>;

export const pairOf = ({ fromCurrency, toCurrency }: ExchangeRate): string =>
  `${fromCurrency} to ${toCurrency}`;

function storedRate({ id, revision, rate, holdDays, ...pair }: ExchangeRate): Stored<RateValues> {
  return { id, revision, values: { ...pair, rate: typedAmount(rate), holdDays: String(holdDays) } };
}

function rateArguments(values: RateValues): ToolInput<"save_exchange_rate"> {
  if (!values.toCurrency) throw new FieldProblem("toCurrency", "Choose a currency.");
  const rate = readAmount("rate", values.rate);
  if (rate === null) throw new FieldProblem("rate", "Enter the rate.");
  return { ...values, rate, holdDays: readWholeNumber("holdDays", values.holdDays) ?? 0 };
}

function Example({ values }: { values: RateValues }): ReactNode {
  const { amount: rate, problem } = parseAmount(values.rate);
  if (!values.toCurrency || values.rate.trim() === "" || Number(rate) === 0) return null;
  if (rate === undefined) return <Notice>{problem}</Notice>;
  const { forward, backward, example } = rateWords({ ...values, rate });
  return (
    <Notice tone="accent">
      <p className="font-medium">
        {forward}, so {backward}
      </p>
      A price of {example}.
    </Notice>
  );
}

export function ExchangeRateSheet({ currencies }: { currencies: Choice[] }): ReactNode {
  const { currency } = useViewer().storefront;
  const { close } = useOpen();
  const change = useChange();
  const blank = { fromCurrency: currency, toCurrency: "", rate: "", holdDays: String(HOLD_DAYS.usual) };
  return (
    <RecordSheet<ToolOutput<"get_exchange_rate">>
      noun="exchange rate"
      load={(id) => callTool("get_exchange_rate", { id })}
      title={({ exchangeRate }) => pairOf(exchangeRate)}
    >
      {(opened) => {
        const rate = opened?.exchangeRate;
        return (
          <RecordForm
            noun="exchange rate"
            stored={rate ? storedRate(rate) : { values: blank }}
            save={(values, target) => change("save_exchange_rate", { ...rateArguments(values), ...target })}
            reload={async (id) => {
              const { data } = await callTool("get_exchange_rate", { id });
              return data && storedRate(data.exchangeRate);
            }}
            onSaved={close}
            actions={() =>
              rate && (
                <DeleteButton
                  name={`the rate from ${pairOf(rate)}`}
                  consequence="New briefs are no longer converted at it. Quotes already made stand until they expire."
                  run={() => change("delete_exchange_rate", { id: rate.id, expectedRevision: rate.revision })}
                />
              )
            }
          >
            {(values) => (
              <>
                <FieldRow>
                  <SelectField name="fromCurrency" label="Your prices are in" choices={currencies} />
                  <SelectField name="toCurrency" label="The buyer pays in" choices={currencies} />
                </FieldRow>
                <AmountField
                  name="rate"
                  label="Rate"
                  hint={`How many ${values.toCurrency || "of theirs"} you ask for ${values.fromCurrency} 1. It is used in this direction only.`}
                />
                <div aria-live="polite" className="empty:hidden">
                  <Example values={values} />
                </div>
                <LineField
                  name="holdDays"
                  label="Days that a quoted rate is held"
                  inputMode="numeric"
                  hint={`A converted quote stands this long, even if you change the rate. At most ${HOLD_DAYS.max}.`}
                />
              </>
            )}
          </RecordForm>
        );
      }}
    </RecordSheet>
  );
}
