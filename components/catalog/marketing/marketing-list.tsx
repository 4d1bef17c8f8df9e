"use client";

import { Check, Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import { RecordList } from "@/components/catalog/kit/record-list";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { channelLabel, countOf, countryLabel, sectorLabel } from "@/lib/brief/labels";
import type { MarketingRecord } from "@/lib/catalog/marketing-input";
import { KIND_LABELS } from "./kind-labels";

function appliesTo({ sectors, subjects, bundleIds, channels, countries }: MarketingRecord): string {
  const conditions = [
    ...sectors.map(sectorLabel),
    ...subjects,
    ...(bundleIds.length > 0 ? [countOf(bundleIds.length, "product")] : []),
    ...channels.map(channelLabel),
    ...countries.map(countryLabel),
  ];
  return conditions.join(", ") || "Any brief";
}

interface MarketingListProps {
  page: { items: MarketingRecord[]; total: number; offset: number };
  query: string;
}

export function MarketingList(props: MarketingListProps): ReactNode {
  return (
    <RecordList
      {...props}
      noun={["item", "items"]}
      name={{ header: "Title", title: (item) => item.title, detail: (item) => item.statement }}
      columns={[
        {
          header: "Kind",
          className: "whitespace-nowrap max-md:hidden",
          cell: (item) => KIND_LABELS[item.kind],
        },
        {
          header: "Applies to",
          className: "w-48 max-lg:hidden",
          cell: (item) => <span className="line-clamp-2 text-xs text-muted">{appliesTo(item)}</span>,
        },
        {
          header: "Status",
          cell: (item) =>
            item.confirmedAt ? (
              <Badge tone="positive">
                <Check aria-hidden /> Confirmed
              </Badge>
            ) : (
              <Badge tone="caution">Not confirmed</Badge>
            ),
        },
      ]}
      empty={
        <EmptyState as="h3" icon={Megaphone} title="No marketing yet">
          Your pitches already argue from your products and prices. Add what only you know: who your audience
          is, and what a past campaign achieved.
        </EmptyState>
      }
    />
  );
}
