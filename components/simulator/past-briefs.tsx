import { type ReactNode, useState } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { SearchField } from "@/components/ui/search-field";
import { Time } from "@/components/ui/time";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import { formatBudget } from "@/lib/money/format";
import { Run } from "./run";
import { useSettled } from "./use-settled";

/** Finds an exchange in the ledger, and gives its latest pass. */
export function PastBriefs({ onChoose }: { onChoose: (turnId: string, rfpId: string) => void }): ReactNode {
  const { timeZone } = useViewer().storefront;
  const [typed, setTyped] = useState("");
  const query = useSettled(typed.trim());
  return (
    <div className="grid grid-cols-1 gap-3">
      <SearchField label="Search past briefs" className="max-w-sm" value={typed} onChange={setTyped} />
      <Run
        request={query}
        load={(words) => callTool("search", { kind: "rfp", query: words || undefined, limit: 8 })}
        waiting="Searching…"
      >
        {({ objects: { results } }) =>
          results.length === 0 ? (
            <p className="text-muted">{query ? "No brief matches." : "The ledger has no briefs yet."}</p>
          ) : (
            <ul aria-label="Past briefs" className="divide-y rounded-md border">
              {results.map(({ id, latestTurnId, advertiser, brief, budget, receivedAt }) => (
                <li key={id}>
                  <button
                    type="button"
                    className="grid w-full grid-cols-[minmax(0,1fr)_auto] gap-x-3 px-3 py-2 text-left hover:bg-subtle"
                    onClick={() => onChoose(latestTurnId, id)}
                  >
                    <span className="truncate font-medium">{advertiser ?? NO_ADVERTISER}</span>
                    <span className="text-xs text-faint">
                      <span className="max-sm:hidden">{budget && `${formatBudget(budget)} · `}</span>
                      <Time at={receivedAt} timeZone={timeZone} dateOnly />
                    </span>
                    <span className="col-span-2 truncate text-muted">{brief}</span>
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Run>
    </div>
  );
}
