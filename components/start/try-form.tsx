"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { v4 as uuid } from "uuid";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { Textarea } from "@/components/ui/field";
import { type Failure, Form, FormField, Submit, TextField, type Values } from "@/components/ui/form";
import { useDraft } from "@/components/ui/use-draft";
import { parseAmount } from "@/lib/money/parse-amount";

const FIELD_OF: Record<string, string> = { "request.brief": "brief", "request.budget.amount": "budget" };

export function TryForm(): ReactNode {
  const { currency } = useViewer().storefront;
  const [draft, keepDraft] = useDraft<string>("try-a-brief");
  const router = useRouter();

  async function submit({ brief = "", budget: typed = "" }: Values): Promise<Failure | null> {
    const { amount, problem } = typed.trim() ? parseAmount(typed) : {};
    if (problem) return { field: "budget", message: problem };
    const { data, error } = await callTool("save_rfp", {
      action: "create",
      clientRequestId: uuid(),
      origin: { kind: "quick" },
      purpose: "setup_test",
      request: { brief, ...(amount && { budget: { amount, currency } }) },
    });
    if (error)
      return { field: FIELD_OF[error.field ?? ""], message: error.message.replace(`${error.field}: `, "") };
    router.push(`/exchanges/${data.rfpId}`);
    // The words stay as a draft, to be changed and tried again.
    return new Promise(() => {});
  }

  return (
    <Form submit={submit} className="card grid gap-4 p-5">
      <FormField name="brief" label="Brief" hint="Paste one that you have had, or write it as a buyer would.">
        {(control) => (
          <Textarea
            {...control}
            name="brief"
            rows={6}
            required
            autoFocus
            placeholder="We are launching a running shoe this spring, and want video and display in front of sports fans."
            value={draft ?? ""}
            onChange={(event) => keepDraft(event.target.value || null)}
          />
        )}
      </FormField>
      <TextField
        name="budget"
        label={`Budget in ${currency}`}
        hint="With a budget you get a plan. Leave it empty for a list of products."
        inputMode="decimal"
        required={false}
        className="max-w-48"
      />
      <Submit className="justify-self-start">Answer this brief</Submit>
    </Form>
  );
}
