"use client";

import type { ReactNode } from "react";
import { useChange } from "@/components/tools/use-change";
import { type Failure, FormField, TextField, type Values } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { formatDayRange } from "@/lib/core/format-time";
import { formatMoney } from "@/lib/money/format";
import { parseAmount } from "@/lib/money/parse-amount";
import type { BuyView } from "@/lib/tools/media-buys/shapes";
import { ActionDialog } from "./action-dialog";

export function DeliveryDialog({ buy }: { buy: BuyView }): ReactNode {
  const change = useChange();
  const { currency } = buy.budget;

  async function record(values: Values): Promise<Failure | string> {
    const numbers: Values = {};
    for (const field of ["spend.amount", "impressions", "clicks"]) {
      if (!values[field]?.trim()) continue;
      const { amount, problem } = parseAmount(values[field]);
      if (amount === undefined) return { field, message: problem };
      numbers[field] = amount;
    }
    const { "spend.amount": amount, impressions, clicks } = numbers;
    const { data, error } = await change("record_delivery", {
      packageId: values.packageId ?? "",
      day: values.day ?? "",
      lastDay: values.lastDay || undefined,
      spend: amount ? { amount, currency } : undefined,
      impressions: impressions ? Number(impressions) : null,
      clicks: clicks ? Number(clicks) : null,
    });
    return error ?? `${formatMoney(data.spend)} stands for ${formatDayRange(data.firstDay, data.lastDay)}.`;
  }

  return (
    <ActionDialog
      title="Record delivery"
      description="It replaces any earlier figure for the same package and days."
      verb="Record"
      run={record}
    >
      <FormField name="packageId" label="Package">
        {(control) => (
          <Select name="packageId" {...control}>
            {buy.packages.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </FormField>
      <div className="grid grid-cols-2 gap-4">
        <TextField name="day" type="date" label="Day" />
        <TextField name="lastDay" type="date" required={false} label="Until (optional)" />
        <TextField name="impressions" inputMode="numeric" required={false} label="Impressions" />
        <TextField name="clicks" inputMode="numeric" required={false} label="Clicks" />
      </div>
      <TextField
        name="spend.amount"
        inputMode="decimal"
        required={false}
        label={`Spend (${currency})`}
        hint="Left blank, it is the count at the booked CPM or CPC."
      />
    </ActionDialog>
  );
}
