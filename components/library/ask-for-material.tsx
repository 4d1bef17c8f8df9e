"use client";

import { Plus } from "lucide-react";
import { parseAsString, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Textarea } from "@/components/ui/field";
import { type Failure, Form, FormField, Submit, type Values } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { GAP_MAX } from "@/lib/library/vocabulary";
import { useCanSell } from "./use-can-sell";

/** A pass's link opens it with that pass in the address. */
export function AskForMaterial(): ReactNode {
  const [turnId, setTurnId] = useQueryState("for", parseAsString);
  const [asking, setAsking] = useState(false);
  const [change, hydrated] = [useChange(), useHydrated()];
  if (!useCanSell()) return null;

  function show(open: boolean): void {
    setAsking(open);
    if (turnId) void setTurnId(null);
  }
  async function submit({ gap = "" }: Values): Promise<Failure | null> {
    const { error } = await change("save_library_request", {
      action: "open",
      gap,
      ...(turnId && { originRfpTurnId: turnId }),
    });
    if (error) return error;
    show(false);
    toast.success("Added to what is wanted.");
    return null;
  }
  return (
    <Dialog
      title="Ask for material"
      description={`It stays on this list until someone supplies it.${turnId ? " It will link to the pass that you came from." : ""}`}
      trigger={
        <Button variant="primary" disabled={!hydrated}>
          <Plus aria-hidden /> Ask for material
        </Button>
      }
      open={hydrated && (asking || Boolean(turnId))}
      onOpenChange={show}
    >
      <Form submit={submit} className="grid grid-cols-1 gap-4">
        <FormField name="gap" label="What is missing">
          {(control) => <Textarea {...control} name="gap" rows={3} maxLength={GAP_MAX} />}
        </FormField>
        <Submit className="justify-self-end">Ask</Submit>
      </Form>
    </Dialog>
  );
}
