import { Check, CircleSlash, Contrast } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { type BriefDocument, briefDocument, type Change, condensedTerms } from "@/lib/brief/document";
import { FORMAT_LABELS } from "@/lib/catalog/formats";
import { listOf } from "@/lib/core/list";
import type { Exchange } from "@/lib/ledger/shapes";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import { passHref } from "./addresses";
import { CaptureNotice } from "./capture-notice";
import { askedAt } from "./describe-pass";
import { FoldedText } from "./folded-text";
import type { Reading } from "./reading";
import type { Reply } from "./read-reply";
import { FactList, Part, Sheet, Terms } from "./sheet";
import { TechnicalDetails } from "./technical-details";

export function BriefSheet({ reading, reply }: { reading: Reading; reply: Reply }): ReactNode {
  const { exchange, pass, loadError, timeZone } = reading;
  const asked = askedAt(exchange, pass);
  const artifact = pass.briefArtifact;
  const brief = briefDocument(artifact?.content, { elapsedMs: asked.elapsedMs, formatNames: FORMAT_LABELS });
  return (
    <Sheet
      id="brief"
      title={asked.kind === "refine" ? "The refine" : "The brief"}
      aside={<Time at={asked.receivedAt} timeZone={timeZone} />}
      footer={artifact && <TechnicalDetails of="request" artifact={artifact} pass={pass} />}
    >
      {!loadError && <CaptureNotice of="request" artifact={artifact} />}
      {brief ? (
        <Document brief={brief} reading={reading} reply={reply} />
      ) : (
        <CondensedFacts reading={reading} />
      )}
      {asked.turnNumber > 1 && <OpeningBrief reading={reading} />}
    </Sheet>
  );
}

function CondensedFacts({ reading: { pass } }: { reading: Reading }): ReactNode {
  const facts = condensedTerms(pass.briefFacts, pass.elapsedMs);
  return (
    <>
      <Part title="Condensed facts">
        <p className="text-muted">
          {facts.length > 0
            ? "Noted when the brief arrived. They are a summary, not the request itself."
            : "The brief stated no budget, flight, market or channel, so none was noted."}
        </p>
      </Part>
      <Terms facts={facts} />
    </>
  );
}

function Document({
  brief,
  reading,
  reply,
}: {
  brief: BriefDocument;
  reading: Reading;
  reply: Reply;
}): ReactNode {
  const { exchange } = reading;
  // A request that names only an account leaves the brand and operator to that account's record.
  const advertiser = (exchange.original && exchange.advertiser) ?? brief.advertiser ?? exchange.advertiser;
  const operator = brief.operator ?? exchange.operator;
  return (
    <>
      <div className="grid grid-cols-1 gap-2">
        <p className="text-base text-muted">
          <span className={advertiser ? "font-medium text-ink" : undefined}>
            {advertiser ?? NO_ADVERTISER}
          </span>
          {operator && (operator === advertiser ? ", buying direct" : `, through ${operator}`)}
        </p>
        {brief.ask && <FoldedText text={brief.ask} className="max-w-[68ch] text-[1.0625rem] leading-7" />}
      </div>
      {brief.changes.length > 0 && (
        <ol aria-label="What they asked to change" className="grid grid-cols-1 gap-4">
          {brief.changes.map((change, index) => (
            <ChangeItem key={index} change={change} answer={reply.answers[index]} exchange={exchange} />
          ))}
        </ol>
      )}
      <Terms facts={brief.terms} />
      {brief.requirements.length > 0 && (
        <Part title="Requirements" className="border-t pt-5">
          <ul className="grid list-disc gap-1 pl-4 text-muted marker:text-line-strong">
            {brief.requirements.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </Part>
      )}
      {brief.coverage.length > 0 && (
        <Part title="Where it has to run" className="border-t pt-5">
          <FactList facts={brief.coverage} />
          {reply.ignored.length > 0 && (
            <p className="text-caution">
              The response says that it did not apply the {listOf(reply.ignored, "or")}.
            </p>
          )}
        </Part>
      )}
      {brief.otherFilters.length > 0 && (
        <p className="text-xs text-faint">
          They also sent {listOf(brief.otherFilters)}, which you can read under Technical details.
        </p>
      )}
    </>
  );
}

function OpeningBrief({ reading: { opening, place } }: { reading: Reading }): ReactNode {
  const brief = briefDocument(opening?.briefArtifact?.content, { elapsedMs: opening?.elapsedMs });
  if (!opening || !brief?.ask) return null;
  return (
    <Part title="The brief that began it" className="border-t pt-5">
      <FoldedText text={brief.ask} className="text-muted" />
      {brief.terms.length > 0 && <FactList facts={brief.terms} />}
      <Link href={passHref(place, opening.id)} replace prefetch={false} className="link justify-self-start">
        Read it in full in pass 1
      </Link>
    </Part>
  );
}

const ANSWERS = [
  { status: "applied", label: "Applied", tone: "positive", Icon: Check },
  { status: "partial", label: "Partly applied", tone: "caution", Icon: Contrast },
  { status: "unable", label: "Unable", tone: "negative", Icon: CircleSlash },
] as const;

interface ChangeItemProps {
  change: Change;
  answer: Reply["answers"][number] | undefined;
  exchange: Exchange;
}

function ChangeItem({ change: { action, productId, ask }, answer, exchange }: ChangeItemProps): ReactNode {
  const offered = exchange.turns
    .flatMap((turn) => turn.products)
    .find((line) => line.productId === productId);
  const look = ANSWERS.find(({ status }) => status === answer?.status);
  return (
    <li className="flex items-start justify-between gap-4 border-l-2 pl-3">
      <div className="grid min-w-0 grid-cols-1 gap-0.5">
        <p className="text-base font-medium">
          {action} {offered?.name ?? productId}
        </p>
        {ask && <FoldedText text={ask} className="text-base" />}
        {answer?.notes && <p className="text-faint">Your agent answered: {answer.notes}</p>}
      </div>
      {look && (
        <Badge tone={look.tone}>
          <look.Icon aria-hidden />
          {look.label}
        </Badge>
      )}
    </li>
  );
}
