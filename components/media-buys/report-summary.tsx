import Link from "next/link";
import type { ReactNode } from "react";
import { Sheet } from "@/components/pass/sheet";
import { Money } from "@/components/ui/money";
import { countOf } from "@/lib/brief/labels";
import type { PlanSummary } from "@/lib/media-buys/delivery/summarise-plan";
import { BODY_ROW, Delivered, HEAD_ROW } from "./parts";

function LeftOut({
  title,
  groups,
  rows,
}: {
  title: string;
  groups: PlanSummary["refused"];
  rows: number;
}): ReactNode {
  if (rows === 0) return null;
  const unlisted = rows - groups.reduce((listed, group) => listed + group.rows, 0);
  return (
    <Sheet title={title} aside={countOf(rows, "row")} compact>
      <ul className="divide-y *:py-2 *:first:pt-0 *:last:pb-0">
        {groups.map(({ name, message, firstRow, rows: count }) => (
          <li key={firstRow}>
            <p className="font-medium">{name}</p>
            <p className="text-xs text-muted">
              Row {firstRow}
              {count > 1 && ` and ${count - 1} more`}. {message}
            </p>
          </li>
        ))}
        {unlisted > 0 && <li className="text-muted">And {countOf(unlisted, "more row")}.</li>}
      </ul>
    </Sheet>
  );
}

export function ReportSummary({
  summary: { counts, packages, unmatched, refused },
}: {
  summary: PlanSummary;
}): ReactNode {
  const aside = `Figures: ${counts.added} new · ${counts.replaced} corrected · ${counts.unchanged} already recorded`;
  return (
    <>
      {packages.length > 0 && (
        <Sheet title="Delivered spend" aside={aside} compact>
          <div className="-mx-3">
            <table aria-label="Delivered spend" className="w-full text-left">
              <thead>
                <tr className={HEAD_ROW}>
                  <th scope="col">Package</th>
                  <th scope="col" className="text-right max-sm:hidden">
                    Budget
                  </th>
                  <th scope="col" className="text-right max-sm:hidden">
                    Before
                  </th>
                  <th scope="col" className="text-right">
                    With this report
                  </th>
                </tr>
              </thead>
              <tbody>
                {packages.map((line) => (
                  <tr key={line.packageId} className={BODY_ROW}>
                    <th scope="row" className="font-normal">
                      <Link href={`/media-buys/${line.mediaBuyId}`} prefetch={false} className="link">
                        {line.advertiser}
                      </Link>
                      <div className="text-xs text-faint">{line.name}</div>
                    </th>
                    <td className="text-right max-sm:hidden">
                      <Money value={line.budget} />
                    </td>
                    <td className="text-right max-sm:hidden">
                      <Delivered value={line.before} />
                    </td>
                    <td className="text-right font-medium">
                      <Delivered value={line.after} />
                      {line.priced && (
                        <div className="text-xs font-normal text-faint">At the booked price</div>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          {counts.packages > packages.length && (
            <p className="text-muted">And {countOf(counts.packages - packages.length, "more package")}.</p>
          )}
        </Sheet>
      )}
      <LeftOut title="Left out: cannot be recorded" groups={refused} rows={counts.refused} />
      <LeftOut title="Left out: no package matches" groups={unmatched} rows={counts.unmatched} />
    </>
  );
}
