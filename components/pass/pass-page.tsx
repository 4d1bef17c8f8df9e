import Link from "next/link";
import type { ReactNode } from "react";
import { OpenRevision } from "@/components/adjust/open-revision";
import { adjustSubject } from "@/components/adjust/subject";
import { ChangedSince } from "@/components/simulator/changed-since";
import { Notice } from "@/components/ui/notice";
import { can } from "@/lib/auth/permissions";
import type { Viewer } from "@/lib/server/session";
import { ledgerHref, passHref, type Place } from "./addresses";
import { BackToLedger } from "./back-to-ledger";
import { BriefSheet } from "./brief-sheet";
import { EraseButton } from "./erasure/erase-button";
import { ErasedNotice } from "./erasure/erased-notice";
import { LinkedBuys } from "./linked-buys";
import { OutcomeSheet } from "./outcome-sheet";
import { PairingSheet } from "./pairing/pairing-sheet";
import { PassHeader } from "./pass-header";
import { PassHistory } from "./pass-history";
import { PitchSheet } from "./pitch-sheet";
import { PlanSheet } from "./plan-sheet";
import { readReply } from "./read-reply";
import type { Reading } from "./reading";
import { RetryButton } from "./retry-button";
import { Timeline } from "./timeline";
import { DuplicateNotice, MarkDuplicate } from "./uploaded/duplicates";
import { OriginalSheet } from "./uploaded/original-sheet";
import { WithTheBuyer } from "./with-the-buyer";
import { WorkSheet } from "./work/work-sheet";

export function PassFrame({ place, children }: { place: Place; children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-6xl pb-10">
      <BackToLedger href={ledgerHref(place)} />
      <div className="mt-2 grid grid-cols-1 gap-4">{children}</div>
    </div>
  );
}

export function LoadFailure({ what, message }: { what: string; message: string }): ReactNode {
  return (
    <Notice tone="negative" action={<RetryButton />}>
      <strong className="font-medium">{what} could not be loaded.</strong> {message}
    </Notice>
  );
}

export function PassPage({ reading, viewer }: { reading: Reading; viewer: Viewer }): ReactNode {
  const { exchange, pass, loadError, place, timeZone } = reading;
  const reply = readReply(pass);
  const briefIsKept = Boolean(pass.briefArtifact?.content);
  // A decline's one sentence is already what the response shows.
  const pitch = pass.products.length > 0 ? pass.pitch : null;
  const brief = <BriefSheet key={`brief of ${pass.id}`} reading={reading} reply={reply} />;
  const subject = adjustSubject(reading, viewer.storefront.currency);
  const canSell = can(viewer.role, "sell");
  // Whoever uploaded a brief has just read it, and wants the answer, even an empty one.
  const answerLeads = pitch !== null || exchange.origin === "uploaded";
  const answered = pass.responseState !== "historical";
  return (
    <PassFrame place={place}>
      <PassHeader exchange={exchange} />
      <ErasedNotice reading={reading} />
      <DuplicateNotice reading={reading} canSell={canSell} />
      {canSell && exchange.mediaBuys.some(({ status }) => status === "awaiting_approval") && (
        <Notice tone="caution">
          The buyer’s order needs a decision.{" "}
          <Link href="/approvals" prefetch={false} data-command="Review the waiting order" className="link">
            Review it
          </Link>
        </Notice>
      )}
      {answered ? (
        <WithTheBuyer reading={reading} subject={subject} role={viewer.role} />
      ) : (
        <Notice>{pass.reason}</Notice>
      )}
      {pass.id !== exchange.latestTurnId && (
        <Notice tone="accent">
          This is pass {pass.turnNumber} of {exchange.turns.length}.{" "}
          <Link href={passHref(place, exchange.latestTurnId)} replace prefetch={false} className="link">
            Open the latest
          </Link>
        </Notice>
      )}
      {loadError && <LoadFailure what="The full pass" message={loadError} />}
      <ChangedSince
        key={pass.id}
        turnId={pass.id}
        chips={[...pass.products.flatMap((line) => line.fedBy), ...pass.fedBy]}
        briefIsKept={briefIsKept}
      />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="grid grid-cols-1 gap-4">
          <OpenRevision subject={subject} waiting={reading.approval} canSell={canSell} timeZone={timeZone} />
          {pitch && <PitchSheet key={`pitch of ${pass.id}`} pass={pass} pitch={pitch} />}
          {!answerLeads && brief}
          {answered && (
            <PlanSheet
              key={`plan of ${pass.id}`}
              reading={reading}
              reply={reply}
              isAppendix={pitch !== null}
            />
          )}
          {answerLeads && brief}
          {(answered || exchange.turnCount > 1) && <PassHistory reading={reading} />}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <OutcomeSheet reading={reading} canRecord={canSell} currency={viewer.storefront.currency} />
          <WorkSheet reading={reading} canSell={canSell} />
          <OriginalSheet reading={reading} />
          <LinkedBuys reading={reading} />
          <PairingSheet reading={reading} canSell={canSell} />
          <Timeline exchange={exchange} timeZone={timeZone} />
          <div className="grid justify-items-start gap-1 empty:hidden">
            {briefIsKept && (
              <Link href={`/simulator?pass=${pass.id}`} prefetch={false} className="link">
                Try this brief in the Simulator
              </Link>
            )}
            <MarkDuplicate reading={reading} canSell={canSell} />
            {can(viewer.role, "administer") && !reading.nothingToErase && <EraseButton rfpId={exchange.id} />}
          </div>
        </div>
      </div>
    </PassFrame>
  );
}
