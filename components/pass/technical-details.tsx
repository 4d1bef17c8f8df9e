import type { ReactNode } from "react";
import type { Artifact, Pass } from "@/lib/ledger/shapes";
import { describeTruncation, formatSize } from "./capture-notice";
import { JsonDisclosure } from "./json-disclosure";
import { FactList } from "./sheet";

interface TechnicalDetailsProps {
  of: "request" | "response";
  artifact: Artifact;
  pass: Pass;
}

function Code({ children }: { children: string }): ReactNode {
  return <code className="font-mono text-xs">{children}</code>;
}

export function TechnicalDetails({ of, artifact, pass }: TechnicalDetailsProps): ReactNode {
  const links = {
    Exchange: pass.rfpId,
    Pass: pass.id,
    "Builds on": pass.parentTurnId,
    Proposal: of === "response" ? pass.proposalId : null,
  };
  const facts = [
    { label: "Artifact", value: <Code>{artifact.id}</Code> },
    { label: "Schema", value: <Code>{artifact.schema}</Code> },
    { label: "Digest", value: <Code>{artifact.digest}</Code> },
    { label: "Source", value: <Code>{artifact.source}</Code> },
    { label: "Size", value: formatSize(artifact.bytes) },
    ...Object.entries(links).flatMap(([label, id]) => (id ? [{ label, value: <Code>{id}</Code> }] : [])),
    {
      label: "Redactions",
      value: artifact.redactions.length > 0 ? <Code>{artifact.redactions.join(", ")}</Code> : "None",
    },
    {
      label: "Truncation",
      value: artifact.truncation ? `It ${describeTruncation(artifact.truncation)}` : "None",
    },
  ];
  return (
    <JsonDisclosure of={of} json={artifact.content === null ? null : JSON.stringify(artifact.content)}>
      <FactList facts={facts} />
    </JsonDisclosure>
  );
}
