"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { type Failure, Form, FormField, Submit, type Values } from "@/components/ui/form";
import { Textarea } from "@/components/ui/field";

interface ActionDialogProps {
  /** The words of the button that opens it. */
  title: string;
  description: string;
  verb: string;
  variant?: "primary" | "danger";
  /** Resolves to a failure, or to the sentence that announces the success. */
  run: (values: Values) => Promise<Failure | string>;
  children: ReactNode;
}

/** A button that opens a short form. A refusal keeps the form, and all that was typed in it. */
export function ActionDialog({
  title,
  description,
  verb,
  variant = "primary",
  run,
  children,
}: ActionDialogProps): ReactNode {
  const [open, setOpen] = useState(false);

  async function submit(values: Values): Promise<Failure | null> {
    const result = await run(values);
    if (typeof result !== "string") return result;
    setOpen(false);
    toast.success(result);
    return null;
  }

  const trigger = <Button variant={variant === "danger" ? "danger" : "secondary"}>{title}</Button>;
  return (
    <Dialog title={title} description={description} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Form submit={submit} className="grid grid-cols-1 gap-4">
        {children}
        <Submit variant={variant} className="justify-self-end">
          {verb}
        </Submit>
      </Form>
    </Dialog>
  );
}

export function ReasonField({ hint }: { hint: string }): ReactNode {
  return (
    <FormField name="reason" label="Reason" hint={hint}>
      {(control) => <Textarea name="reason" rows={2} maxLength={500} {...control} />}
    </FormField>
  );
}
