"use client";

import { ArrowRightLeft } from "lucide-react";
import type { ReactNode } from "react";
import { AddButton } from "@/components/catalog/kit/add-button";
import { currencyChoices } from "@/components/catalog/kit/choices";
import { FirstStep } from "@/components/catalog/kit/first-step";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { type Column, RecordList } from "@/components/catalog/kit/record-list";
import { countOf } from "@/lib/brief/labels";
import type { NamedCurrency } from "@/lib/money/currency-names";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { type ExchangeRate, ExchangeRateSheet, pairOf } from "./exchange-rate-sheet";
import { rateWords } from "./rate-words";

const COLUMNS: Column<ExchangeRate>[] = [
  {
    header: "Rate",
    className: "tabular-nums",
    cell: (rate) => (
      <>
        {rateWords(rate).forward}
        <div className="text-xs text-faint">{rateWords(rate).backward}</div>
      </>
    ),
  },
  { header: "Example", className: "text-muted max-lg:hidden", cell: (rate) => rateWords(rate).example },
  {
    header: "Held for",
    className: "text-right whitespace-nowrap",
    cell: ({ holdDays }) => countOf(holdDays, "day"),
  },
];

interface ExchangeRatesPageProps {
  rates: ToolOutput<"list_exchange_rates">;
  query: string;
  currencies: NamedCurrency[];
}

export function ExchangeRatesPage({ rates, query, currencies }: ExchangeRatesPageProps): ReactNode {
  return (
    <>
      <PageHeading
        title="Exchange rates"
        lead="Used when a buyer wants a currency that you have no price in. You set them: nothing is fetched."
      >
        <AddButton>Add exchange rate</AddButton>
      </PageHeading>
      <RecordList
        noun={["exchange rate", "exchange rates"]}
        page={rates}
        query={query}
        name={{ header: "Pair", title: pairOf }}
        columns={COLUMNS}
        empty={
          <FirstStep
            icon={ArrowRightLeft}
            title="No exchange rates yet"
            action={<AddButton>Add your first exchange rate</AddButton>}
          >
            Without one, nothing is converted, and buyers are quoted only in the currencies of your prices.
          </FirstStep>
        }
      />
      <ExchangeRateSheet currencies={currencyChoices(currencies)} />
    </>
  );
}
