import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { present } from "@/lib/brief/document-values";
import { countOf } from "@/lib/brief/labels";
import { formatDuration } from "@/lib/core/format-time";
import type { Pass } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import { totals } from "@/lib/money/money";
import { AdjustedBy } from "./adjusted-by";
import { CaptureNotice } from "./capture-notice";
import { Chips } from "./chips";
import { responseLabel } from "./describe-pass";
import { HowItWasSold } from "./how-it-was-sold";
import { LeftOut } from "./left-out";
import { PlanLadder } from "./plan-ladder";
import { ProductTable } from "./product-table";
import type { Reply } from "./read-reply";
import type { Reading } from "./reading";
import { Part, Sheet } from "./sheet";
import { TechnicalDetails } from "./technical-details";

interface PlanSheetProps {
  reading: Reading;
  reply: Reply;
  /** It stands under a pitch, which has made the argument already. */
  isAppendix: boolean;
}

export function PlanSheet({ reading, reply, isAppendix }: PlanSheetProps): ReactNode {
  const { exchange, pass, loadError, timeZone } = reading;
  const artifact = pass.responseArtifact;
  const isLadder = pass.plans.length > 1;
  const turns = exchange.turns.length;
  return (
    <Sheet
      id="plan"
      title={isAppendix ? "Plan appendix" : pass.responseKind === "proposal" ? "The plan" : "The response"}
      aside={
        <span>
          {turns > 1 && `Pass ${pass.turnNumber} of ${turns} · `}
          {pass.origin === "agent" ? (
            `${formatDuration(pass.elapsedMs)} after the ${pass.kind}`
          ) : (
            <Time at={pass.respondedAt} timeZone={timeZone} />
          )}
        </span>
      }
      footer={artifact && <TechnicalDetails of="response" artifact={artifact} pass={pass} />}
    >
      <AdjustedBy reading={reading} />
      {!loadError && <CaptureNotice of="response" artifact={artifact} />}
      {pass.products.length > 0 ? (
        <>
          {isLadder ? (
            <Part title={`${countOf(pass.plans.length, "plan")} to choose from`}>
              <PlanLadder pass={pass} reply={reply} />
            </Part>
          ) : (
            <Opening pass={pass} plan={reply.plan} argued={isAppendix} />
          )}
          <div>
            <ProductTable pass={pass} reply={reply} timeZone={timeZone} />
            {pass.responseKind === "proposal" && pass.products.every((line) => !line.allocationValue) && (
              <p className="mt-2 text-xs text-faint">Shares only: the buyer named no single exact budget.</p>
            )}
          </div>
          <HowItWasSold pass={pass} timeZone={timeZone} />
        </>
      ) : (
        <NoOffer pass={pass} errors={reply.errors} />
      )}
      {pass.fedBy.length > 0 && (
        <Part title="Fed the whole pass">
          <Chips chips={pass.fedBy} label="What fed the whole pass" />
        </Part>
      )}
      {/* A decline leaves everything out for the one reason already given. */}
      {pass.considered && pass.responseState !== "passed" && <LeftOut considered={pass.considered} />}
    </Sheet>
  );
}

/** The plan's name, its scale and its argument. */
function Opening({ pass, plan, argued }: { pass: Pass; plan: Reply["plan"]; argued: boolean }): ReactNode {
  const planned = totals(pass.products.flatMap((line) => line.allocationValue ?? []));
  const scale = present([
    plan?.name && responseLabel(pass),
    countOf(pass.products.length, "product"),
    ...planned.map((total) => formatMoney(total)),
    planned.length === 0 && plan?.guidance && `Suggested budget: ${plan.guidance}`,
  ]);
  return (
    <div className="grid grid-cols-1 gap-1">
      <h3 className="text-xl font-medium tracking-tight">{plan?.name ?? responseLabel(pass)}</h3>
      <p className="flex flex-wrap items-center gap-x-2 text-muted">
        {scale.join(" · ")}
        {pass.committed && <Badge tone="accent">Committed</Badge>}
      </p>
      {plan?.argument.map((paragraph) => (
        <p key={paragraph} className={argued ? "max-w-[80ch] text-muted" : "mt-1.5 max-w-[80ch] text-base"}>
          {paragraph}
        </p>
      ))}
    </div>
  );
}

function NoOffer({ pass, errors }: { pass: Pass; errors: string[] }): ReactNode {
  const failed = pass.responseState === "failed";
  const rule = pass.considered?.declinedBecause;
  const told = pass.author === null ? "The buyer was told" : "The response says";
  const wording = failed ? errors.join(" ") : rule && rule !== pass.reason && pass.reason;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <h3 className={`text-xl font-medium tracking-tight ${failed ? "text-negative" : ""}`}>
        {responseLabel(pass)}
      </h3>
      <p className="max-w-[80ch] text-base">{rule ?? pass.reason ?? "No reason was recorded."}</p>
      {wording && (
        <p className="text-muted">
          {told}: “<bdi>{wording}</bdi>”
        </p>
      )}
    </div>
  );
}
