"use client";

import { Package, TriangleAlert } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { AddButton } from "@/components/catalog/kit/add-button";
import { choicesIn, currencyChoices } from "@/components/catalog/kit/choices";
import { fewOf } from "@/components/catalog/kit/few-of";
import { Options } from "@/components/catalog/kit/fields";
import { FirstStep } from "@/components/catalog/kit/first-step";
import { LIST_VIEW } from "@/components/catalog/kit/list-view";
import { ImportLink } from "@/components/catalog/kit/import-link";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { type Column, RecordList } from "@/components/catalog/kit/record-list";
import { Absent } from "@/components/ui/absent";
import { Badge, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Money } from "@/components/ui/money";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { channelLabel, countOf, pricingModelLabel } from "@/lib/brief/labels";
import type { NamedCurrency } from "@/lib/money/currency-names";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { BundleSheet } from "./bundle-sheet";
import { INVENTORY_FILTERS, type Status, STATUS_LABELS } from "./filters";
import { type Source, SourcesButton } from "./sources-sheet";

type Bundles = ToolOutput<"list_bundles">;
type Bundle = Bundles["items"][number];

const TONES: Record<Status, Tone> = {
  on_sale: "positive",
  no_price: "caution",
  ended: "neutral",
  off_sale: "neutral",
};

const channelsOf = ({ channels }: Bundle): string => fewOf(channels.map(channelLabel), 2);
const marketsOf = ({ countries }: Bundle): string => fewOf(countries) || "Worldwide";

function Price({ price, status, pricingModel, pricingParameters, auction }: Bundle): ReactNode {
  if (!price && status === "on_sale") return <span className="text-muted">For some briefs</span>;
  if (!price) return <Absent label="No price" />;
  const notes = [
    pricingModelLabel(pricingModel, pricingParameters.timeUnit),
    auction && "auction",
    price.entry && "rate card",
  ];
  return (
    <>
      <Money value={price} unitPrice />
      <div className="text-xs text-faint">{notes.filter(Boolean).join(" · ")}</div>
      {price.raisedFrom && <div className="text-xs text-caution">List price is under the floor</div>}
    </>
  );
}

const COLUMNS: Column<Bundle>[] = [
  { header: "Channel", cell: channelsOf, className: "text-muted max-lg:hidden" },
  { header: "Markets", cell: marketsOf, className: "whitespace-nowrap text-muted max-lg:hidden" },
  { header: "Price", cell: (bundle) => <Price {...bundle} />, className: "text-right sm:whitespace-nowrap" },
  {
    header: "Status",
    className: "w-0 max-sm:pl-0!",
    cell: ({ status }) => (
      <Badge tone={TONES[status]}>
        {status === "no_price" && <TriangleAlert aria-hidden />}
        {STATUS_LABELS[status]}
      </Badge>
    ),
  },
];

interface InventoryPageProps {
  bundles: Bundles;
  /** What `bundles` was asked for. */
  view: { query: string; sourceId?: string | undefined; status?: Status | undefined };
  sources: Source[];
  currencies: NamedCurrency[];
  publisherDomains: string[];
}

export function InventoryPage({
  bundles,
  view,
  sources,
  currencies,
  publisherDomains,
}: InventoryPageProps): ReactNode {
  const [{ source, status }, setFilters] = useQueryStates(
    { ...INVENTORY_FILTERS, ...LIST_VIEW },
    { shallow: false },
  );
  const sourceChoices = sources.map(({ id, name }) => ({ value: id, label: name }));
  const filter = (changed: { source?: string | null; status?: Status | null }): void =>
    void setFilters({ ...changed, page: null });
  const showUnpriced = (): void => void setFilters({ status: "no_price", source: null, q: null, page: null });

  const controls = (
    <>
      {sources.length > 1 && (
        <Select
          aria-label="Source"
          className="min-w-0 max-sm:flex-1 sm:max-w-56"
          value={source ?? ""}
          onChange={({ target }) => filter({ source: target.value || null })}
        >
          <Options choices={[{ value: "", label: "All sources" }, ...sourceChoices]} />
        </Select>
      )}
      <Select
        aria-label="Status"
        value={status ?? ""}
        onChange={({ target }) => filter({ status: (target.value as Status) || null })}
      >
        <Options choices={choicesIn({ "": "Any status", ...STATUS_LABELS })} />
      </Select>
    </>
  );

  return (
    <>
      <PageHeading
        title="Inventory"
        lead="What you sell. Each bundle is a product that can be offered to a buyer."
      >
        <SourcesButton sources={sources} />
        <ImportLink />
        <AddButton>Add bundle</AddButton>
      </PageHeading>
      {bundles.unpriced > 0 && status !== "no_price" && (
        <Notice
          tone="caution"
          action={
            <Button size="sm" onClick={showUnpriced}>
              Show
            </Button>
          }
        >
          {countOf(bundles.unpriced, "bundle has", "bundles have")} no price, and cannot be offered.
        </Notice>
      )}
      <RecordList
        noun={["bundle", "bundles"]}
        page={bundles}
        query={view.query}
        name={{
          header: "Bundle",
          title: ({ name }) => name,
          detail: (bundle) => (
            <>
              <span className="lg:hidden">
                {channelsOf(bundle)} · {marketsOf(bundle)}
              </span>
              {sources.length > 1 && (
                <span className="max-lg:hidden">
                  {sources.find(({ id }) => id === bundle.sourceId)?.name}
                </span>
              )}
            </>
          ),
        }}
        columns={COLUMNS}
        filters={{
          controls,
          clear: view.sourceId || view.status ? () => filter({ source: null, status: null }) : null,
        }}
        empty={
          <FirstStep
            icon={Package}
            title="No inventory yet"
            action={
              <>
                <ImportLink>Import a spreadsheet</ImportLink>
                <AddButton>Add your first bundle</AddButton>
              </>
            }
          >
            Briefs are answered from your bundles. A name and a price are enough to start.
          </FirstStep>
        }
      />
      <BundleSheet
        sourceId={view.sourceId ?? sources[0]?.id ?? ""}
        sources={sourceChoices}
        currencies={currencyChoices(currencies)}
        publisherDomains={publisherDomains}
      />
    </>
  );
}
