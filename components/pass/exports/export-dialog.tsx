import { type ReactNode, useState } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { can } from "@/lib/auth/permissions";
import type { Language } from "@/lib/exports/document/vocabulary";
import { Files } from "./files";
import { Links } from "./links";
import { ReleaseNotice } from "./release-notice";
import { useExports, type ExportSubject } from "./use-exports";

export function ExportDialog({ subject, onClose }: { subject: ExportSubject; onClose(): void }): ReactNode {
  const { role } = useViewer();
  const { exports, loadError, ...list } = useExports(subject.turnId);
  const [chosen, setLanguage] = useState<Language | null>(null);
  const { askedLocale, defaultLocale = "en" } = exports ?? {};
  const usual = new Intl.Locale(defaultLocale).language as Language;
  const language = chosen ?? usual;
  // The brief's own language keeps its region, which sets how numbers and dates are written.
  const locale = language === usual ? defaultLocale : language;
  const canSell = can(role, "sell");
  const shared = exports && { ...list, subject, exports, canSell, language, locale, setLanguage };
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title={`${canSell ? "Export or share" : "Exports of"} pass ${subject.turnNumber}`}
      description="A buyer’s copy has no floors, notes or Playbook in it. Nothing is sent from here."
    >
      <div className="grid grid-cols-1 gap-4">
        {loadError && (
          <Notice tone="negative" action={<Button onClick={() => void list.reload()}>Try again</Button>}>
            {loadError}
          </Notice>
        )}
        {!canSell && <Notice>A seller or an admin makes these. You can download them.</Notice>}
        {askedLocale && !askedLocale.toLowerCase().startsWith(usual) && (
          <Notice tone="caution">
            The brief asks for “{askedLocale}”, which is not one of the languages below.
          </Notice>
        )}
        {shared ? (
          <>
            <ReleaseNotice {...shared} />
            <Files {...shared} />
            <Links {...shared} />
          </>
        ) : (
          !loadError && <div role="status" aria-label="Loading" className="h-56 rounded-md bg-subtle" />
        )}
      </div>
    </Dialog>
  );
}
