"use client";

import { CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { ApprovalCard } from "./approval-card";
import { DecidedRow } from "./decided-row";
import { announceQueueChange } from "./use-polling";
import { useQueue, type ApprovalPage } from "./use-queue";

export function Queue(first: { waiting: ApprovalPage; decided: ApprovalPage }): ReactNode {
  const { waiting, decided, failure, showMore, settle } = useQueue(first);
  return (
    <>
      <section aria-label="Waiting" className="grid grid-cols-1 gap-4">
        {waiting.items.map((approval) => (
          <ApprovalCard key={approval.id} approval={approval} settle={settle} />
        ))}
        {waiting.items.length === 0 && (
          <div className="card">
            <EmptyState icon={CheckCheck} title="Nothing is waiting">
              When a colleague sends an adjustment or a buyer books, it appears here.
            </EmptyState>
          </div>
        )}
        {waiting.nextCursor && (
          <Button size="lg" onClick={() => void showMore("waiting")}>
            Show more that are waiting
          </Button>
        )}
      </section>
      {failure && (
        <Notice
          tone="negative"
          className="sticky bottom-4"
          action={<Button onClick={announceQueueChange}>Try again</Button>}
        >
          This list may be out of date. {failure}
        </Notice>
      )}
      {decided.items.length > 0 && (
        <section aria-label="Recently decided" className="mt-4 grid grid-cols-1 gap-3">
          <h2 className="text-base font-medium">Recently decided</h2>
          <ul className="card divide-y">
            {decided.items.map((approval) => (
              <DecidedRow key={approval.id} approval={approval} />
            ))}
          </ul>
          {decided.nextCursor && (
            <Button size="lg" onClick={() => void showMore("decided")}>
              Show earlier decisions
            </Button>
          )}
        </section>
      )}
    </>
  );
}
