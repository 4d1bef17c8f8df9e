"use client";

import { History } from "lucide-react";
import type { ReactNode } from "react";
import { callTool } from "@/components/tools/call-tool";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { Replay } from "@/lib/simulator/shapes";
import type { Envelope, ToolInput } from "@/lib/tools/call-tool";
import { ReplayResult } from "./replay-result";
import { Run } from "./run";

export type ReplayChanges = ToolInput<"replay_briefs">["changes"];

/** An editor's unsaved changes, or a file that has not been imported yet. */
type Unsaved = { changes: ReplayChanges } | { upload: ToolInput<"replay_import"> };

function replay(unsaved: Unsaved): Promise<Envelope<Replay>> {
  return "upload" in unsaved ? callTool("replay_import", unsaved.upload) : callTool("replay_briefs", unsaved);
}

/** Shows what unsaved changes would do to recent briefs, over the editor, which keeps what was typed. */
export function ReplayButton({ disabled, ...unsaved }: Unsaved & { disabled?: boolean }): ReactNode {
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
      <Run request={unsaved} load={replay} waiting="Replaying…">
        {(result) => <ReplayResult replay={result} />}
      </Run>
    </Dialog>
  );
}
