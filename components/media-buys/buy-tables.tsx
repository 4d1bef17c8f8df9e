import type { ReactNode } from "react";
import { FactList } from "@/components/pass/sheet";
import { Disclosure } from "@/components/ui/disclosure";
import { Money } from "@/components/ui/money";
import { countOf, pricingModelLabel } from "@/lib/brief/labels";
import { formatDayRange } from "@/lib/core/format-time";
import type { BuyView } from "@/lib/tools/media-buys/shapes";
import { BODY_ROW, Count, Delivered, flightDays, HEAD_ROW, StatusBadge } from "./parts";

const UNITS: Record<string, string> = {
  cpm: "impression",
  vcpm: "viewable impression",
  cpc: "click",
  cpcv: "completed view",
  cpv: "view",
};

const FIGURES_SHOWN = 14;

export function Packages({ buy, timeZone }: { buy: BuyView; timeZone: string }): ReactNode {
  return (
    <ul className="divide-y">
      {buy.packages.map((line) => {
        const { pricing, bookedUnits, impressions, clicks } = line;
        const counts = [
          impressions !== null && countOf(impressions, "impression"),
          clicks !== null && countOf(clicks, "click"),
        ];
        const facts = [
          {
            label: "Price",
            value: (
              <>
                <Money value={pricing} unitPrice /> {pricingModelLabel(pricing.model)}
                {pricing.auction && " bid"}
              </>
            ),
          },
          {
            label: "Budget",
            value: (
              <>
                <Money value={line.budget} />
                {bookedUnits !== null && ` · ${countOf(bookedUnits, UNITS[pricing.model] ?? "unit")}`}
              </>
            ),
          },
          {
            label: "Delivered",
            value: (
              <>
                <Delivered value={line.delivered} />
                {counts.map((count) => count && ` · ${count}`)}
              </>
            ),
          },
          { label: "Flight", value: flightDays(line, timeZone) },
          ...(line.targeting ? [{ label: "Targeting", value: line.targeting }] : []),
          { label: "Package id", value: <code className="text-xs select-all">{line.id}</code> },
        ];
        return (
          <li key={line.id} className="grid grid-cols-1 gap-2 py-4 first:pt-0 last:pb-0">
            <h3 className="flex flex-wrap items-center gap-2 font-medium">
              {line.name} {line.status !== buy.status && <StatusBadge status={line.status} />}
            </h3>
            <FactList facts={facts} />
          </li>
        );
      })}
    </ul>
  );
}

function Figures({
  buy,
  figures,
  label,
}: {
  buy: BuyView;
  figures: BuyView["delivery"];
  label: string;
}): ReactNode {
  const names = new Map(buy.packages.map(({ id, name }) => [id, name]));
  return (
    <div className="-mx-3">
      <table aria-label={label} className="w-full text-left tabular-nums">
        <thead>
          <tr className={HEAD_ROW}>
            <th scope="col">Days</th>
            <th scope="col" className="text-right max-sm:hidden">
              Impressions
            </th>
            <th scope="col" className="text-right max-sm:hidden">
              Clicks
            </th>
            <th scope="col" className="text-right">
              Spend
            </th>
          </tr>
        </thead>
        <tbody>
          {figures.map((figure) => (
            <tr key={figure.packageId + figure.lastDay} className={BODY_ROW}>
              <th scope="row" className="font-normal">
                {formatDayRange(figure.firstDay, figure.lastDay)}
                <div className="text-xs text-faint">
                  {names.size > 1 && `${names.get(figure.packageId)} · `}
                  {figure.source ?? `Recorded by ${figure.recordedBy}`}
                </div>
              </th>
              <td className="text-right whitespace-nowrap max-sm:hidden">
                <Count value={figure.impressions} />
              </td>
              <td className="text-right whitespace-nowrap max-sm:hidden">
                <Count value={figure.clicks} />
              </td>
              <td className="text-right">
                <Money value={figure.spend} unitPrice />
                {figure.priced && (
                  <div className="text-xs whitespace-nowrap text-faint">At the booked price</div>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function DeliveryTable({ buy }: { buy: BuyView }): ReactNode {
  const { delivery, deliveryCount } = buy;
  const earlier = delivery.slice(FIGURES_SHOWN);
  return (
    <div>
      <Figures buy={buy} figures={delivery.slice(0, FIGURES_SHOWN)} label="Delivery" />
      {earlier.length > 0 && (
        <Disclosure summary={countOf(earlier.length, "earlier figure")}>
          <Figures buy={buy} figures={earlier} label="Earlier delivery" />
          {deliveryCount > delivery.length && (
            <p className="text-xs text-faint">
              The totals also count {countOf(deliveryCount - delivery.length, "older figure")}.
            </p>
          )}
        </Disclosure>
      )}
    </div>
  );
}
