import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { useViewer } from "@/components/shell/viewer-context";
import { Run } from "@/components/simulator/run";
import { useSettled } from "@/components/simulator/use-settled";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { QUERY_MAX, SearchField } from "@/components/ui/search-field";
import { type Failure, Form, Submit, type Values } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import type { LedgerRow } from "@/lib/ledger/shapes";
import { NO_ADVERTISER, ORIGIN_LABELS } from "@/lib/ledger/vocabulary";
import { formatBudget } from "@/lib/money/format";

function Candidates({ rows }: { rows: LedgerRow[] }): ReactNode {
  const { timeZone } = useViewer().storefront;
  if (rows.length === 0) return <p className="text-muted">No other exchange matches.</p>;
  return (
    <fieldset className="min-w-0 divide-y rounded-md border">
      <legend className="sr-only">The exchange to keep</legend>
      {rows.map(({ id, advertiser, brief, budget, origin, receivedAt }) => (
        <label key={id} className="flex items-start gap-3 px-3 py-2 hover:bg-subtle">
          <input type="radio" name="duplicateOf" value={id} className="mt-1" />
          <span className="grid min-w-0 flex-1 grid-cols-1">
            <bdi className="truncate font-medium">{advertiser ?? NO_ADVERTISER}</bdi>
            <span className="text-xs text-faint">
              <Time at={receivedAt} timeZone={timeZone} /> · {ORIGIN_LABELS[origin]}
              {budget && ` · ${formatBudget(budget)}`}
            </span>
            <bdi className="truncate text-muted">{brief}</bdi>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface DuplicateDialogProps {
  rfpId: string;
  advertiser: string | null;
  onClose: () => void;
}

export function DuplicateDialog({ rfpId, advertiser, onClose }: DuplicateDialogProps): ReactNode {
  const change = useChange();
  const [typed, setTyped] = useState(advertiser?.slice(0, QUERY_MAX) ?? "");
  const query = useSettled(typed.trim());

  async function submit({ duplicateOf }: Values): Promise<Failure | null> {
    if (!duplicateOf) return { message: "Choose the exchange to keep." };
    const input = { action: "mark_duplicate", rfpId, duplicateOf } as const;
    const { error } = await change("save_rfp", input);
    if (error) return { message: error.message };
    onClose();
    toast.success("Marked as a duplicate");
    return null;
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Mark as a duplicate"
      description="This exchange stays in the ledger and leaves every figure. Choose the one that counts in its place. You can undo it."
    >
      <Form submit={submit} className="grid grid-cols-1 gap-4">
        <SearchField label="Search the ledger" value={typed} onChange={setTyped} />
        <Run
          request={query}
          load={(words) => callTool("search", { kind: "rfp", query: words || undefined, limit: 6 })}
          waiting="Searching…"
        >
          {({ objects: { results } }) => (
            <Candidates rows={results.filter(({ id, duplicateOf }) => id !== rfpId && !duplicateOf)} />
          )}
        </Run>
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Submit>Mark as a duplicate</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
