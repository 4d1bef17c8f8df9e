"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { type Failure, Form, Submit, type Values } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";

interface EditDialogProps {
  noun: string;
  /** Absent for a new one. */
  name: string | undefined;
  description: string;
  save: (values: Values) => Promise<{ error: Failure | null }>;
  children: ReactNode;
}

export function EditDialog({ noun, name, description, save, children }: EditDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const title = name ? `Edit ${name}` : `Add a ${noun}`;

  async function submit(values: Values): Promise<Failure | null> {
    const { error } = await save(values);
    if (error) return error;
    setOpen(false);
    toast.success("Saved.");
    return null;
  }

  const trigger = (
    <Button {...(name && { variant: "ghost" })} aria-label={title} disabled={!useHydrated()}>
      {name ? "Edit" : title}
    </Button>
  );
  return (
    <Dialog title={title} description={description} open={open} onOpenChange={setOpen} trigger={trigger}>
      <Form submit={submit}>
        {children}
        <div className="flex justify-end gap-2">
          <Button onClick={() => setOpen(false)}>Cancel</Button>
          <Submit>Save</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
