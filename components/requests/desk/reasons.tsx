import Link from "next/link";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { DeskRequest } from "@/lib/requests/shapes";
import { CRITERIA } from "@/lib/requests/vocabulary";
import { Part } from "../parts";
import { MakeRuleButton } from "../rules/rule-dialog";
import { RULES_PATH } from "../view";
import { CRITERION_WORDS, DECISION_WORDS, rulingOf } from "../words";

function Scores({ request }: { request: DeskRequest }): ReactNode {
  const { scores, scoreReasons, ownScores, ownScoreReasons, total, decision } = request;
  if (!scores) return null;
  const marks = [
    ...CRITERIA.map((name) => ({
      label: CRITERION_WORDS[name],
      score: scores[name],
      reason: scoreReasons?.[name],
    })),
    ...ownScores.map((own, at) => ({ ...own, reason: ownScoreReasons[at] })),
  ];
  return (
    <Part title="Scores" aside="Each is 0, 1 or 2">
      <table className="w-full text-left">
        <tbody className="*:border-t *:align-baseline [&_td,&_th]:py-1.5">
          {marks.map(({ label, score, reason }) => (
            <tr key={label}>
              <th scope="row" className="w-22 pr-2 font-normal wrap-anywhere">
                {label}
              </th>
              <td className="w-8 font-medium tabular-nums">{score}</td>
              <td className="text-muted wrap-anywhere">{reason}</td>
            </tr>
          ))}
          <tr className="*:font-medium">
            <th scope="row">Total</th>
            <td className="tabular-nums">{total}</td>
            <td>{decision ? DECISION_WORDS[decision] : "No decision by the score"}</td>
          </tr>
        </tbody>
      </table>
    </Part>
  );
}

/** Everything behind a verdict. Only the desk's owner is given it. */
export function Reasons({ request }: { request: DeskRequest }): ReactNode {
  const { decidedBy, reasons, dissent, declinedBefore, ruling, said, timeZone } = request;
  return (
    <>
      <Part title="Why" aside="Only you see this">
        <ul className="grid gap-1 wrap-anywhere">
          {reasons.map((reason, index) => (
            <li key={index}>{reason}</li>
          ))}
        </ul>
        {dissent && <Notice tone="caution">{dissent}</Notice>}
        {declinedBefore && (
          <p>
            You declined them before, on <Time at={declinedBefore} timeZone={timeZone} dateOnly />.
          </p>
        )}
        <p className="text-xs text-faint wrap-anywhere">
          {decidedBy.kind === "standing_rule" ? (
            <Link href={`${RULES_PATH}#${decidedBy.id}`} prefetch={false} className="link">
              {decidedBy.label}
            </Link>
          ) : (
            decidedBy.label
          )}{" "}
          · Settings version {request.deskVersion}
        </p>
      </Part>
      {ruling && (
        <Part title="Your ruling" aside={<Time at={ruling.ruledAt} timeZone={timeZone} dateOnly />}>
          <p className="wrap-anywhere">
            {rulingOf(ruling)}. {ruling.note}
          </p>
          <div>
            {ruling.ruleId ? (
              <Link href={`${RULES_PATH}#${ruling.ruleId}`} prefetch={false} className="link">
                See its standing rule
              </Link>
            ) : (
              <MakeRuleButton ruling={ruling} />
            )}
          </div>
        </Part>
      )}
      <Scores request={request} />
      <Disclosure summary="What was read from it">
        <dl className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-2 gap-y-1 wrap-anywhere">
          {Object.entries({ ask: request.ask, ...said }).map(([fact, words]) => (
            <div key={fact} className="contents">
              <dt className="text-muted capitalize">{fact}</dt>
              <dd>{words ?? <span className="text-faint">Not stated</span>}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </>
  );
}
