"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOpen } from "@/components/catalog/kit/use-open";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { type Failure, Form, Submit, type Values } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { NameField, PurposeField, useFileMaterial, VisibilityField } from "./material-fields";
import { SourceFields } from "./source-fields";
import { useCanSell } from "./use-can-sell";

function AddForm({ onAdded }: { onAdded: (id: string) => void }): ReactNode {
  const file = useFileMaterial();
  async function submit(values: Values): Promise<Failure | null> {
    const filed = await file(values);
    if (typeof filed !== "string") return filed;
    onAdded(filed);
    return null;
  }
  return (
    <Form submit={submit} className="grid grid-cols-1 gap-4">
      <SourceFields />
      <NameField />
      <PurposeField value="response" />
      <VisibilityField />
      <Submit className="justify-self-end">Add</Submit>
    </Form>
  );
}

export function AddMaterial(): ReactNode {
  const [adding, setAdding] = useState(false);
  const { open } = useOpen();
  const hydrated = useHydrated();
  if (!useCanSell()) return null;
  const trigger = (
    <Button variant="primary" disabled={!hydrated}>
      <Plus aria-hidden /> Add material
    </Button>
  );
  return (
    <Dialog
      title="Add material"
      description="After adding a response, you can say which brief it answered."
      trigger={trigger}
      open={adding}
      onOpenChange={setAdding}
    >
      <AddForm
        onAdded={(id) => {
          setAdding(false);
          open(id);
        }}
      />
    </Dialog>
  );
}
