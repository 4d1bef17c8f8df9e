"use client";

import { History } from "lucide-react";
import type { ReactNode } from "react";
import { callTool } from "@/components/tools/call-tool";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { ToolInput } from "@/lib/tools/call-tool";
import { ReplayResult } from "./replay-result";
import { Run } from "./run";

export type ReplayChanges = ToolInput<"replay_briefs">["changes"];

interface ReplayButtonProps {
  /** The unsaved changes. A function is called when the dialog opens, for a form that is read on demand. */
  changes: ReplayChanges | (() => ReplayChanges);
  disabled?: boolean;
}

/** Shows what unsaved changes would do to recent briefs, over the editor, which keeps what was typed. */
export function ReplayButton({ changes, disabled }: ReplayButtonProps): ReactNode {
  return (
    <Dialog
      wide
      title="Replay recent briefs"
      description="Your latest real briefs, answered from the saved catalog and again with this change. Nothing is saved or sent."
      trigger={
        <Button disabled={disabled}>
          <History aria-hidden />
          Replay recent briefs
        </Button>
      }
    >
      <Replaying changes={changes} />
    </Dialog>
  );
}

function Replaying({ changes }: ReplayButtonProps): ReactNode {
  const request = { changes: typeof changes === "function" ? changes() : changes };
  return (
    <Run request={request} load={(input) => callTool("replay_briefs", input)} waiting="Replaying…">
      {(replay) => <ReplayResult replay={replay} />}
    </Run>
  );
}
