"use client";

import { Lock, Tags } from "lucide-react";
import type { ReactNode } from "react";
import { AddButton } from "@/components/catalog/kit/add-button";
import { currencyChoices, tagLabel } from "@/components/catalog/kit/choices";
import { fewOf } from "@/components/catalog/kit/few-of";
import { FirstStep } from "@/components/catalog/kit/first-step";
import { ImportLink } from "@/components/catalog/kit/import-link";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { type Column, RecordList } from "@/components/catalog/kit/record-list";
import { Absent } from "@/components/ui/absent";
import { Badge } from "@/components/ui/badge";
import { Money } from "@/components/ui/money";
import { channelLabel, countOf, pricingModelLabel, sectorLabel } from "@/lib/brief/labels";
import type { NamedCurrency } from "@/lib/money/currency-names";
import { formatAmount } from "@/lib/money/format";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { EntrySheet } from "./entry-sheet";
import { type Entry, STRENGTH_WORDS } from "./entry-values";

function matchesOf({ hints, bundles }: Entry): string {
  const inWords = {
    ...hints,
    bundleIds: bundles.map(({ name }) => name),
    channels: hints.channels?.map(channelLabel),
    placementTags: hints.placementTags?.map(tagLabel),
    advertiserVerticals: hints.advertiserVerticals?.map(sectorLabel),
    signalTags: hints.signalTags?.map((tag) => `${tag} audience`),
  };
  const conditions = Object.values(inWords).flatMap((words) => fewOf(words ?? [], 2) || []);
  return conditions.join(" · ") || "Every bundle with this pricing model";
}

const COLUMNS: Column<Entry>[] = [
  {
    header: "Target",
    className: "text-right",
    cell: ({ targetPrice: amount, currency, pricingModel, timeUnit }) => (
      <>
        {amount ? <Money value={{ amount, currency }} unitPrice /> : <Absent label="No target" />}
        <div className="text-xs whitespace-nowrap text-faint">
          {!amount && currency} {pricingModelLabel(pricingModel, timeUnit)}
        </div>
      </>
    ),
  },
  {
    header: "Private floor",
    className: "text-right whitespace-nowrap text-muted tabular-nums",
    cell: ({ floorPrice }) =>
      floorPrice ? (
        <>
          <Lock aria-hidden className="mr-1 inline size-3 align-baseline text-faint" />
          {formatAmount(floorPrice, { unitPrice: true })}
        </>
      ) : (
        <Absent label="No floor" />
      ),
  },
  {
    header: "Strength",
    className: "text-muted max-lg:hidden",
    cell: ({ strength }) =>
      strength === "hard_floor" ? (
        <Badge tone="accent">{STRENGTH_WORDS[strength].label}</Badge>
      ) : (
        STRENGTH_WORDS[strength].label
      ),
  },
  {
    header: "Covers",
    className: "text-right whitespace-nowrap text-muted tabular-nums max-sm:hidden",
    cell: ({ covers }) => (covers > 0 ? countOf(covers, "bundle") : <Badge tone="caution">No bundle</Badge>),
  },
];

interface RateCardPageProps {
  entries: ToolOutput<"list_rate_card_entries">;
  query: string;
  currencies: NamedCurrency[];
  publisherDomains: string[];
}

export function RateCardPage({ entries, query, currencies, publisherDomains }: RateCardPageProps): ReactNode {
  return (
    <>
      <PageHeading
        title="Rate card"
        lead="A rate prices the bundles that it matches, ahead of their list prices."
      >
        <ImportLink />
        <AddButton>Add rate</AddButton>
      </PageHeading>
      <RecordList
        noun={["rate", "rates"]}
        page={entries}
        query={query}
        name={{ header: "Rate", title: ({ label }) => label, detail: matchesOf }}
        columns={COLUMNS}
        empty={
          <FirstStep
            icon={Tags}
            title="No rates yet"
            action={
              <>
                <ImportLink>Import a spreadsheet</ImportLink>
                <AddButton>Add your first rate</AddButton>
              </>
            }
          >
            Bundles are quoted at their list prices. A rate sets a floor, or a price for a season, a market or
            a whole channel.
          </FirstStep>
        }
      />
      <EntrySheet currencies={currencyChoices(currencies)} publisherDomains={publisherDomains} />
    </>
  );
}
