import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Read, Source } from "../entry";
import { KitReport } from "./kit-report";

/** A kit is checked at once, and any other document when the person asks. */
export function KitCheck({ source, read }: { source: Source; read: Read }): ReactNode {
  const [asked, setAsked] = useState(false);
  const isKit = read.recognition.kind === "media_kit";
  if (isKit) return <KitReport source={source} />;
  if (!asked && read.attachedKits.length === 0) {
    return (
      <Button
        size="sm"
        variant="ghost"
        className="order-last justify-self-start"
        onClick={() => setAsked(true)}
      >
        Check this as a media kit
      </Button>
    );
  }
  return (
    <div className="order-last grid grid-cols-1 gap-1 border-t pt-2.5">
      {!asked && <p className="wrap-anywhere">A media kit is attached: {read.attachedKits.join(", ")}.</p>}
      <KitReport source={source} />
    </div>
  );
}
