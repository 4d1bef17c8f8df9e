import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import type { Pass } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import { compare } from "@/lib/money/money";
import { Chips } from "./chips";
import { Price } from "./price";
import type { PriceOption, ProductDetail as Detail } from "./read-reply";
import { FactList, Part } from "./sheet";

type Line = Pass["products"][number];

interface ProductDetailProps {
  line: Line;
  detail: Detail | undefined;
  inPlan: boolean;
  timeZone: string;
}

/** The quote is recorded apart from the artifact, so a line keeps its price when the reply's copy is gone. */
function quotedOption({ quoteId, pricing }: Line): PriceOption {
  const { amount, currency, minSpend } = pricing;
  return {
    id: quoteId,
    model: pricing.model,
    auction: pricing.kind === "floor",
    unit: null,
    timeUnit: null,
    price: { amount, currency },
    minSpend: minSpend === null ? null : { amount: minSpend, currency },
    guidance: [],
  };
}

/** Where a price sat among the market's percentiles. */
function standing({ price, guidance }: PriceOption): string | null {
  if (!price || guidance.length === 0) return null;
  const next = guidance.find(({ value }) => compare(price, value) <= 0);
  if (next && compare(price, next.value) === 0) return `This price is at the ${next.label}.`;
  const passed = guidance.findLast(({ value }) => compare(price, value) > 0);
  if (next && passed) return `This price is between the ${passed.label} and the ${next.label}.`;
  return next ? `This price is below the ${next.label}.` : `This price is above the ${passed?.label}.`;
}

function Option({ option, selected }: { option: PriceOption; selected: boolean }): ReactNode {
  const { price, model, auction, unit, timeUnit, minSpend, guidance } = option;
  const market = guidance.map(({ label, value }) => `${label} ${formatMoney(value, { unitPrice: true })}`);
  return (
    <li>
      <p className="flex flex-wrap items-center gap-x-2">
        {price && <Price value={price} model={model} timeUnit={timeUnit} auction={auction} />}
        {selected && <Badge tone="accent">Selected</Badge>}
      </p>
      <p className="text-muted">
        {auction ? "Auction" : "Fixed price"}
        {unit && ` ${unit}`}
        {minSpend && `, with a minimum spend of ${formatMoney(minSpend)}`}.
        {market.length > 0 && ` Market guidance: ${market.join(", ")}. ${standing(option) ?? ""}`}
      </p>
    </li>
  );
}

export function ProductDetail({ line, detail, inPlan, timeZone }: ProductDetailProps): ReactNode {
  const options = detail?.options.length ? detail.options : [quotedOption(line)];
  const groups = {
    "Where it runs": detail?.runs,
    "Who it reaches": detail?.reaches,
    "What it reports": detail?.reports,
  };
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-5 rounded-md border bg-canvas p-4 md:grid-cols-2">
      {detail?.description && <p className="text-muted md:col-span-2">{detail.description}</p>}
      {detail?.why && (
        <Part
          as="h4"
          title={inPlan ? "Why it is in the plan" : "Why it was offered"}
          className="md:col-span-2"
        >
          <p className="text-muted">{detail.why}</p>
        </Part>
      )}
      <Part as="h4" title="How it is priced">
        <ul className="grid gap-2">
          {options.map((option, index) => (
            <Option key={index} option={option} selected={options.length > 1 && option.id === line.quoteId} />
          ))}
        </ul>
        <p className="text-muted">
          Quoted until <Time at={line.expiresAt} timeZone={timeZone} />.
        </p>
      </Part>
      {Object.entries(groups).map(
        ([title, facts]) =>
          facts &&
          facts.length > 0 && (
            <Part key={title} as="h4" title={title}>
              <FactList facts={facts} />
            </Part>
          ),
      )}
      {line.fedBy.length > 0 && (
        <Part as="h4" title="Fed by" className="border-t pt-4 md:col-span-2">
          <Chips chips={line.fedBy} label={`What fed ${line.name}`} />
        </Part>
      )}
    </div>
  );
}
