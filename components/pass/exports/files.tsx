import { Download, LoaderCircle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { v4 as uuid } from "uuid";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import { Time } from "@/components/ui/time";
import { LANGUAGE_LABELS, type Audience, type Format } from "@/lib/exports/document/vocabulary";
import type { RepresentationView } from "@/lib/exports/shapes";
import { formatSize } from "../capture-notice";
import { Choice } from "./choice";
import { AUDIENCE_LABELS, FORMAT_LABELS, languageOf } from "./labels";
import { LanguageNotice } from "./language-notice";
import { useAction } from "./use-action";
import { isUnfinished, type PartProps } from "./use-exports";

export function Files(props: PartProps): ReactNode {
  const { subject, exports, canSell, language, locale, setLanguage, cursor, showFrom, reload } = props;
  const { release, representations, nextRepresentationCursor: older } = exports;
  const [format, setFormat] = useState<Format>("pdf");
  const [audience, setAudience] = useState<Audience>("buyer_delivery");
  const { busy, failure, run } = useAction(reload);
  const withheld = audience === "buyer_delivery" && !release.released;
  const pass = { rfpId: subject.rfpId, turnId: subject.turnId };

  function request(): void {
    showFrom(null);
    const call = { ...pass, representation: { format, locale, audience }, clientRequestId: uuid() };
    run(() => callTool("save_rfp", { action: "request_representation", ...call }));
  }
  function cancel(representationId: string): void {
    const call = { ...pass, representationId, clientRequestId: uuid() };
    run(() => callTool("save_rfp", { action: "cancel_representation", ...call }));
  }

  return (
    <section aria-label="Files" className="grid grid-cols-1 gap-3">
      {canSell && (
        <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-[1fr_1fr_1fr_auto]">
          <Choice label="Format" options={FORMAT_LABELS} value={format} onChange={setFormat} />
          <Choice label="Language" options={LANGUAGE_LABELS} value={language} onChange={setLanguage} />
          <Choice label="Audience" options={AUDIENCE_LABELS} value={audience} onChange={setAudience} />
          <Button variant="primary" disabled={withheld} aria-disabled={busy} onClick={request}>
            Export
          </Button>
        </div>
      )}
      <LanguageNotice language={language} />
      {withheld && canSell && <p className="text-xs text-muted">You can still export a seller’s preview.</p>}
      {audience === "seller_preview" && (
        <p className="text-xs text-caution">A preview holds private details. Never send it to a buyer.</p>
      )}
      {failure}
      <div aria-live="polite">
        {representations.length > 0 ? (
          <ul aria-label="Exports" className="divide-y rounded-md border">
            {representations.map((each) => (
              <FileRow key={each.id} file={each} onCancel={canSell ? () => cancel(each.id) : null} />
            ))}
          </ul>
        ) : (
          <p className="text-faint">No exports of this pass yet.</p>
        )}
      </div>
      {(cursor ?? older) && (
        <div className="flex gap-2">
          {cursor && <Button onClick={() => showFrom(null)}>Newest</Button>}
          {older && <Button onClick={() => showFrom(older)}>Older</Button>}
        </div>
      )}
    </section>
  );
}

function FileRow({ file, onCancel }: { file: RepresentationView; onCancel: (() => void) | null }): ReactNode {
  const { timeZone } = useViewer().storefront;
  const { state, size, downloadUrl } = file;
  const name = `${FORMAT_LABELS[file.format as Format]}, ${languageOf(file.locale)}`;
  return (
    <li className="flex items-center gap-2 px-3 py-2">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {name}
          <Badge tone={file.audience === "seller_preview" ? "caution" : "neutral"}>
            {AUDIENCE_LABELS[file.audience as Audience]}
          </Badge>
        </p>
        <p className="text-xs text-muted">
          {file.requestedBy}, <Time at={file.requestedAt} timeZone={timeZone} />
          {size !== null && ` · ${formatSize(size)}`}
        </p>
        {file.failure && <p className="text-xs text-negative">{file.failure}</p>}
      </div>
      {isUnfinished(file) && (
        <>
          <Badge tone="accent">
            <LoaderCircle aria-hidden className="animate-spin" />
            {state === "queued" ? "Queued" : "Preparing"}
          </Badge>
          {onCancel && (
            <Button variant="ghost" aria-label={`Cancel ${name}`} onClick={onCancel}>
              Cancel
            </Button>
          )}
        </>
      )}
      {state === "failed" && <Badge tone="negative">Failed</Badge>}
      {state === "canceled" && <Badge>Cancelled</Badge>}
      {downloadUrl && (
        // The session belongs to the name by which this browser reached the server.
        <a href={new URL(downloadUrl).pathname} aria-label={`Download ${name}`} className={buttonClass()}>
          <Download aria-hidden />
          Download
        </a>
      )}
    </li>
  );
}
