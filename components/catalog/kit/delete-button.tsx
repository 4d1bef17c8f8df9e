"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import type { ToolError } from "@/lib/tools/call-tool";
import { useOpen } from "./use-open";

interface DeleteButtonProps {
  name: string;
  consequence: string;
  run: () => Promise<{ error: ToolError | null }>;
}

/** Deletes the record in the side sheet, after asking, and closes the sheet. */
export function DeleteButton({ name, consequence, run }: DeleteButtonProps): ReactNode {
  const { close } = useOpen();
  const [open, setOpen] = useState(false);
  return (
    <Confirm
      open={open}
      onOpenChange={setOpen}
      trigger={<Button variant="danger">Delete</Button>}
      title={`Delete ${name}?`}
      consequence={consequence}
      verb="Delete"
      done={`Deleted ${name}.`}
      run={async () => {
        const { error } = await run();
        if (!error) close();
        if (error?.details?.reason !== "stale_revision") return { error };
        return { error: { message: `${error.message} Close it and open it again to see the change.` } };
      }}
    />
  );
}
