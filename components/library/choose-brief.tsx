"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { ActionDialog } from "@/components/media-buys/action-dialog";
import { useViewer } from "@/components/shell/viewer-context";
import { PastBriefs } from "@/components/simulator/past-briefs";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Textarea } from "@/components/ui/field";
import { type Failure, FormField, TextField, type Values } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { RESULT_LABELS, RESULTS, type Result } from "@/lib/ledger/vocabulary";
import { parseAmount } from "@/lib/money/parse-amount";

interface Props {
  materialId: string;
  onPaired: () => void;
}

export function ChooseBrief({ materialId, onPaired }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const change = useChange();
  async function pair(rfpId: string): Promise<void> {
    const { error } = await change("save_rfp", { action: "attach_response", rfpId, materialId });
    setFailure(error?.message ?? null);
    if (error) return;
    setOpen(false);
    toast.success("Paired with the brief.");
    onPaired();
  }
  return (
    <Dialog
      wide
      title="Choose the brief"
      description="This becomes its response. If another response of it was endorsed, that endorsement ends."
      trigger={<Button>Choose the brief</Button>}
      open={open}
      onOpenChange={setOpen}
    >
      {failure && (
        <Notice tone="negative" className="mb-3">
          {failure}
        </Notice>
      )}
      <PastBriefs onChoose={(_, rfpId) => void pair(rfpId)} />
    </Dialog>
  );
}

export function EnterPastBrief({ materialId, onPaired }: Props): ReactNode {
  const { currency: usual } = useViewer().storefront;
  const [result, setResult] = useState<Result>("pending");
  const change = useChange();

  async function run(values: Values): Promise<Failure | string> {
    const { receivedOn = "", brief = "", advertiser, operator, reason, currency = "" } = values;
    const [budget, wonValue] = [values.budget, values.wonValue].map((typed) =>
      typed?.trim() ? parseAmount(typed) : null,
    );
    if (budget?.problem) return { field: "budget", message: budget.problem };
    if (wonValue?.problem) return { field: "wonValue", message: wonValue.problem };
    const { data, error } = await change("import_brief", {
      ...{ receivedOn, brief, advertiser, operator, result, reason, materialId },
      ...(budget?.amount && { budget: { amount: budget.amount, currency } }),
      ...(wonValue?.amount && { wonValue: { amount: wonValue.amount, currency } }),
    });
    if (error) return error;
    onPaired();
    return data.alreadyImported
      ? "That brief was already in the ledger. They are now paired."
      : "Imported and paired.";
  }

  return (
    <ActionDialog
      title="Enter a past brief"
      description="It joins the ledger as imported, under its own date, and counts in no metric."
      verb="Import brief"
      run={run}
    >
      <FormField name="brief" label="Brief">
        {(control) => <Textarea {...control} name="brief" rows={4} />}
      </FormField>
      <div className="grid grid-cols-2 gap-4">
        <TextField name="advertiser" label="Advertiser" required={false} placeholder="brand.example" />
        <TextField name="operator" label="Agency" required={false} />
        <TextField name="receivedOn" label="Date received" type="date" />
        <FormField name="result" label="Result">
          {(control) => (
            <Select {...control} value={result} onChange={({ target }) => setResult(target.value as Result)}>
              {RESULTS.map((each) => (
                <option key={each} value={each}>
                  {RESULT_LABELS[each]}
                </option>
              ))}
            </Select>
          )}
        </FormField>
        <TextField name="budget" label="Budget" required={false} inputMode="decimal" />
        <TextField name="currency" label="Currency" maxLength={3} defaultValue={usual} />
      </div>
      {result === "closed_won" && <TextField name="wonValue" label="Won value" inputMode="decimal" />}
      {result === "closed_lost" && <TextField name="reason" label="Reason" required={false} />}
    </ActionDialog>
  );
}
