import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { CopyButton } from "@/components/ui/copy-button";
import { pitchText } from "@/lib/compose/pitch/stored";
import type { Pass, PitchView } from "@/lib/ledger/shapes";
import { PitchPassage } from "./pitch-passage";
import { Sheet } from "./sheet";

/** The written case for a pass, as the buyer reads it. */
export function PitchSheet({ pass, pitch }: { pass: Pass; pitch: PitchView }): ReactNode {
  const passages = Object.entries({
    "What we heard": pitch.whatWeHeard,
    "Why us": pitch.thesis,
    [pass.responseKind === "proposal" ? "The plan" : "What we offer"]: pitch.roles.flatMap(
      ({ claims }) => claims,
    ),
    Proof: pitch.outcomeLinkage,
    "The terms": pitch.valueCase,
    "Where we fall short": pitch.honestCounter,
    "Next step": pitch.invitation,
  }).filter(([, claims]) => claims.length > 0);
  return (
    <Sheet
      id="pitch"
      title="The pitch"
      aside={pass.bidDecision?.disposition === "counter_pitch" && <Badge tone="caution">Counter-pitch</Badge>}
      footer={
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <p className="text-xs text-faint">
            Select a sentence to see its sources. The buyer gets only the words.
          </p>
          <CopyButton text={pitchText(pitch)} label="Copy the pitch" />
        </div>
      }
    >
      {passages.map(([title, claims]) => (
        <PitchPassage key={title} title={title} claims={claims} />
      ))}
    </Sheet>
  );
}
