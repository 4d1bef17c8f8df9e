"use client";

import { Images, SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useTransition } from "react";
import { BackToBuys } from "@/components/media-buys/parts";
import { SearchAndStatus } from "@/components/media-buys/search-and-status";
import { useViewer } from "@/components/shell/viewer-context";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { OlderButtons } from "@/components/ui/page-buttons";
import { CREATIVE_STATUS_LABELS } from "@/lib/creatives/statuses";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { CreativeItem } from "./creative-item";
import { CREATIVES_VIEW } from "./list-view";

/** Only the sandbox has the others. */
const STATUSES = ["pending_review", "approved", "rejected", "archived"] as const;

export function CreativeList({ page }: { page: ToolOutput<"list_creatives"> }): ReactNode {
  const { timeZone } = useViewer().storefront;
  const [loading, startTransition] = useTransition();
  const [view, setView] = useQueryStates(CREATIVES_VIEW, { shallow: false, startTransition });
  const { items, nextCursor, awaitingReview } = page;
  const isNew = items.length === 0 && !Object.values(view).some(Boolean) && !loading;
  const turnTo = (cursor: string | null): void => void setView({ cursor }, { history: "push", scroll: true });

  return (
    <div className="mx-auto grid max-w-4xl grid-cols-1 gap-3 pb-10">
      <BackToBuys />
      <div>
        <h1 className="text-lg font-medium">Creatives</h1>
        <p className="text-muted">
          {awaitingReview > 0 && `${awaitingReview.toLocaleString("en-US")} awaiting review. `}
          Nothing that a buyer sends is loaded here. Copy an address to look at it in your ad server.
        </p>
      </div>
      {!isNew && (
        <div role="search" className="flex flex-wrap items-center gap-2">
          <SearchAndStatus
            label="Search creatives"
            placeholder="Name, advertiser, buyer or id"
            statuses={STATUSES}
            statusLabels={CREATIVE_STATUS_LABELS}
            view={view}
            setView={setView}
          />
          {view.buy && (
            <Button onClick={() => void setView({ buy: null, cursor: null })}>Show other buys too</Button>
          )}
        </div>
      )}
      <div aria-busy={loading} className="card divide-y">
        {isNew ? (
          <EmptyState icon={Images} title="No creatives yet">
            When a buyer’s agent sends an ad, it waits here for you to approve or reject it.
          </EmptyState>
        ) : items.length === 0 ? (
          <EmptyState
            icon={SearchX}
            title="No creatives match"
            action={<Button onClick={() => void setView(null)}>Show all creatives</Button>}
          >
            Try fewer words, or another status.
          </EmptyState>
        ) : (
          items.map((creative) => (
            <div key={creative.id} className="p-4">
              <CreativeItem creative={creative} timeZone={timeZone} />
            </div>
          ))
        )}
        <OlderButtons cursor={view.cursor} nextCursor={nextCursor} turnTo={turnTo} />
      </div>
    </div>
  );
}
