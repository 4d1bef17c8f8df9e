import { type ReactNode, useEffect, useState } from "react";
import { useCanEdit } from "@/components/catalog/kit/use-open";
import { streamTool } from "@/components/tools/stream-tool";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import type { Envelope, ToolOutput } from "@/lib/tools/call-tool";
import type { Source } from "../entry";
import { sourceInput } from "../source-input";
import { AddToMarketing } from "./add-to-marketing";
import { ClaimLine } from "./claim-line";

type Report = ToolOutput<"check_media_kit">;

const GROUPS = [
  { verdict: "contradicted", title: "Contradicted", tone: "negative" },
  { verdict: "unchecked", title: "Cannot be checked", tone: "neutral" },
  { verdict: "backed", title: "Backed", tone: "positive" },
] as const;

async function check(source: Source, signal: AbortSignal): Promise<Envelope<Report>> {
  const input = await sourceInput(source);
  return input.error ? input : streamTool("check_media_kit", input.data, { signal });
}

function Groups({ source, passages }: { source: Source; passages: Report["passages"] }): ReactNode {
  const admin = useCanEdit();
  const groups = GROUPS.map((group) => ({
    ...group,
    rows: passages
      .map((passage) => ({
        passage,
        claims: passage.claims.filter(({ verdict }) => verdict === group.verdict),
      }))
      .filter(({ claims }) => claims.length > 0),
  })).filter(({ rows }) => rows.length > 0);
  return groups.map(({ verdict, title, tone, rows }) => (
    <Disclosure
      key={verdict}
      aria-label={title}
      summary={
        <>
          {title} <Badge tone={tone}>{rows.flatMap(({ claims }) => claims).length}</Badge>
        </>
      }
    >
      {verdict === "backed" && !admin && (
        <p className="pb-2 text-xs text-muted">An admin can confirm backed claims into marketing.</p>
      )}
      <ul className="grid grid-cols-1 gap-3 pb-2">
        {rows.map(({ passage, claims }) => (
          <li key={passage.at} className="grid grid-cols-1 gap-1.5 border-t pt-2.5 wrap-anywhere">
            <blockquote className="border-l-2 border-line-strong pl-2 text-muted">{passage.quote}</blockquote>
            {claims.map((claim, at) => (
              <ClaimLine key={at} claim={claim} />
            ))}
            {verdict === "backed" && admin && <AddToMarketing source={source} passage={passage} />}
          </li>
        ))}
      </ul>
    </Disclosure>
  ));
}

/** Has the server check a kit, and shows its claims by verdict. Taking this off the page stops the check. */
export function KitReport({ source }: { source: Source }): ReactNode {
  const [result, setResult] = useState<Envelope<Report> | null>(null);
  useEffect(() => {
    if (result) return;
    const checking = new AbortController();
    void check(source, checking.signal).then((answer) => checking.signal.aborted || setResult(answer));
    return () => checking.abort();
  }, [source, result]);

  if (!result) return <p className="animate-pulse text-muted">Checking its claims against your catalog…</p>;
  if (result.error) {
    const again = (
      <Button size="sm" onClick={() => setResult(null)}>
        Try again
      </Button>
    );
    return (
      <Notice tone="negative" action={again}>
        {result.error.message}
      </Notice>
    );
  }
  const { name, passages, truncated, ocr } = result.data;
  return (
    <section aria-label={`Claims in ${name}`} className="grid grid-cols-1 gap-1">
      <p className="text-muted">
        {passages.length > 0
          ? "Its claims, against your catalog as it is now:"
          : "I found no claim about a channel, market, format, audience, reach or price."}
      </p>
      <Groups source={source} passages={passages} />
      {truncated && <Notice tone="caution">It is too long to check whole. Send the rest in parts.</Notice>}
      {ocr && <Notice tone="caution">Some of it was read from a picture, so check its digits.</Notice>}
    </section>
  );
}
