"use client";

import { GraduationCap } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { RecordList } from "@/components/catalog/kit/record-list";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import { ResultBadge } from "@/components/ledger/result-badge";
import { FoldedText } from "@/components/pass/folded-text";
import { PairActions } from "@/components/pass/pairing/pair-actions";
import { PairSummary } from "@/components/pass/pairing/pair-summary";
import { Part } from "@/components/pass/sheet";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { Absent } from "@/components/ui/absent";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import { countOf } from "@/lib/brief/labels";
import type { Page } from "@/lib/catalog/edit/paging";
import { briefOrWhyNot, NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import type { PairRow, PairView } from "@/lib/library/shapes";
import type { PairAction } from "@/lib/library/vocabulary";
import { useCanSell } from "./use-can-sell";

const DONE: Record<PairAction, string> = {
  attach_response: "Response attached",
  endorse: "Endorsed",
  unendorse: "Unendorsed",
};

function Standing({ pair: { endorsed, teaching, bundles, confidential } }: { pair: PairRow }): ReactNode {
  if (!endorsed) return <Badge>Not endorsed</Badge>;
  return (
    <>
      <Badge tone="accent">Endorsed</Badge>
      <p className="text-xs text-faint">
        {teaching === "teaching" ? `Teaches ${countOf(bundles.length, "product")}` : "Teaches nothing"}
        {confidential && ", confidential"}
      </p>
    </>
  );
}

export function PairList(props: { page: Page<PairRow>; query: string }): ReactNode {
  return (
    <RecordList
      {...props}
      noun={["pair", "pairs"]}
      name={{
        header: "Brief",
        title: ({ rfp }) => rfp.advertiser ?? NO_ADVERTISER,
        detail: ({ rfp }) => rfp.brief,
      }}
      columns={[
        {
          header: "Response",
          className: "w-56 text-muted wrap-anywhere max-lg:hidden",
          cell: ({ material }) => material?.displayName ?? "A pass",
        },
        { header: "Result", className: "max-md:hidden", cell: ({ rfp }) => <ResultBadge row={rfp} /> },
        {
          header: "Grade",
          className: "max-md:hidden",
          cell: ({ rfp }) => rfp.grade ?? <Absent label="Not graded" />,
        },
        { header: "Status", className: "w-36", cell: (pair) => <Standing pair={pair} /> },
      ]}
      empty={
        <EmptyState as="h3" icon={GraduationCap} title="No pairs yet">
          Open a brief in the ledger, and endorse its answer or attach what you sent.
        </EmptyState>
      }
    />
  );
}

function Pair({ pair, reload }: { pair: PairView; reload: () => void }): ReactNode {
  const { timeZone } = useViewer().storefront;
  const { rfp, history } = pair;
  return (
    <div className="grid grid-cols-1 gap-5 pb-5 wrap-anywhere">
      <Part title="Brief">
        <FoldedText text={briefOrWhyNot(rfp)} className="text-muted" />
        <p className="text-xs text-faint">
          <Time at={rfp.receivedAt} timeZone={timeZone} dateOnly /> · {rfp.resultLabel} ·{" "}
          <Link href={`/exchanges/${rfp.id}`} prefetch={false} className="link">
            Open in the ledger
          </Link>
        </p>
      </Part>
      {(rfp.grade ?? rfp.feedback) && (
        <Part title={rfp.grade ? `Commentary · grade ${rfp.grade}` : "Commentary"}>
          {rfp.feedback && <FoldedText text={rfp.feedback} className="text-muted" />}
        </Part>
      )}
      <Part title="Response">
        <PairSummary pair={pair} />
      </Part>
      {useCanSell() && <PairActions pair={pair} onChanged={reload} />}
      {history.length > 0 && (
        <Part title="History">
          <ul className="text-xs text-muted">
            {history.map(({ action, by, at }, index) => (
              <li key={index}>
                {DONE[action]} by <bdi>{by}</bdi> · <Time at={at} timeZone={timeZone} />
              </li>
            ))}
          </ul>
        </Part>
      )}
    </div>
  );
}

export function PairSheet(): ReactNode {
  return (
    <RecordSheet
      noun="pair"
      load={(id) => callTool("get_pair", { id })}
      title={({ rfp }) => rfp.advertiser ?? NO_ADVERTISER}
    >
      {(pair, reload) => pair && <Pair pair={pair} reload={reload} />}
    </RecordSheet>
  );
}
