"use client";

import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { LoadFailure } from "./load-failure";
import { PeriodBar } from "./strip/period-bar";
import { Strip } from "./strip/strip";
import { EmptyLedger, EmptySearch } from "./table/empty-states";
import { LedgerTable } from "./table/ledger-table";
import { TableFooter } from "./table/table-footer";
import { Toolbar } from "./toolbar/toolbar";
import { useShortcuts } from "./use-shortcuts";
import { NO_FILTERS } from "./view/parse-view";
import { type FirstLoad, useLedger } from "./view/use-ledger";

export function LedgerPage({ first, adcpUrl }: { first: FirstLoad; adcpUrl: string }): ReactNode {
  const ledger = useLedger(first);
  const page = ledger.rows.data;
  useShortcuts();

  return (
    <div className="grid grid-cols-1 gap-3 sm:gap-4">
      <PeriodBar ledger={ledger} />
      <Strip ledger={ledger} />
      <section aria-label="Ledger" className="card max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0">
        <Toolbar ledger={ledger} />
        <LoadFailure what="briefs" source={ledger.rows} className="sticky top-2 z-20 m-2 lg:top-14" />
        {page?.restarted && (
          <Notice className="m-2">That page is no longer there, so this is the first one.</Notice>
        )}
        {page && page.rows.length > 0 && (
          <>
            <LedgerTable ledger={ledger} rows={page.rows} />
            <TableFooter ledger={ledger} page={page} />
          </>
        )}
        {page?.rows.length === 0 &&
          (page.newestId ? (
            <EmptySearch onClear={() => ledger.changeView(NO_FILTERS)} />
          ) : (
            <EmptyLedger adcpUrl={adcpUrl} />
          ))}
      </section>
    </div>
  );
}
