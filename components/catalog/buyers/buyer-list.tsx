"use client";

import { Handshake } from "lucide-react";
import type { ReactNode } from "react";
import { RecordList } from "@/components/catalog/kit/record-list";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { countOf } from "@/lib/brief/labels";
import type { ToolOutput } from "@/lib/tools/call-tool";
import type { ListProps } from "./types";

type Listed = ToolOutput<"list_buyers">["items"][number];

function Standing({ sandbox, workingTokens, waitingAccounts, trustWaiting, autoApprove }: Listed): ReactNode {
  return (
    <span className="flex flex-wrap gap-1">
      {waitingAccounts > 0 && <Badge tone="caution">{countOf(waitingAccounts, "account")} waiting</Badge>}
      {trustWaiting && <Badge tone="caution">Auto-approve waiting</Badge>}
      {workingTokens === 0 ? <Badge tone="negative">No working token</Badge> : <Badge>Can send briefs</Badge>}
      {autoApprove && <Badge tone="positive">Auto-approve</Badge>}
      {sandbox && <Badge>Sandbox</Badge>}
    </span>
  );
}

export function BuyerList(list: ListProps<Listed>): ReactNode {
  return (
    <RecordList
      {...list}
      noun={["buyer", "buyers"]}
      name={{ header: "Buyer", title: ({ name }) => name }}
      columns={[
        { header: "Status", cell: Standing },
        {
          header: "Approved accounts",
          cell: (row) => row.approvedAccounts,
          className: "text-right tabular-nums max-sm:hidden",
        },
      ]}
      empty={
        <EmptyState as="h3" icon={Handshake} title="No buyers yet">
          Adding one gives you an address and a token for their agent, and a request to try.
        </EmptyState>
      }
    />
  );
}
