import { Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm";
import { ShownOnce } from "@/components/ui/shown-once";
import { Time } from "@/components/ui/time";
import { daysAfter } from "@/lib/auth/limits";
import { countOf } from "@/lib/brief/labels";
import { dayOf } from "@/lib/core/format-time";
import { LINK_DAYS } from "@/lib/exports/refusals";
import type { ShareLinkView } from "@/lib/exports/shapes";
import { Choice } from "./choice";
import { languageOf } from "./labels";
import { useAction } from "./use-action";
import type { PartProps } from "./use-exports";

const PERIODS = Object.fromEntries(
  [1, 7, LINK_DAYS.usual, 30, LINK_DAYS.most].map((days) => [days, countOf(days, "day")]),
);
const STATES = { active: "Active", expired: "Expired", revoked: "Revoked" };

export function Links({
  subject: { rfpId, turnId },
  exports,
  canSell,
  language,
  locale,
  reload,
}: PartProps): ReactNode {
  const { timeZone } = useViewer().storefront;
  const { release, shareLinks, pricesExpireAt } = exports;
  const change = useChange();
  const { busy, failure, run } = useAction(reload);
  const [days, setDays] = useState(String(LINK_DAYS.usual));
  const [url, setUrl] = useState<string | null>(null);
  const [now] = useState(() => new Date());
  const lapsed = pricesExpireAt !== null && new Date(pricesExpireAt) <= now;
  const lastDay = dayOf(daysAfter(now, Number(days)).toISOString(), timeZone);

  async function create(): ReturnType<Parameters<typeof run>[0]> {
    const made = await change("create_share_link", {
      rfpId,
      turnId,
      locale,
      expiresInDays: Number(days),
    });
    if (made.data) setUrl(made.data.url);
    return made;
  }

  return (
    <section aria-label="Share links" className="grid grid-cols-1 gap-3 border-t pt-4">
      <div className="flex flex-wrap items-end gap-3">
        <div className="min-w-0 flex-1 basis-64">
          <h3 className="font-medium">Share links</h3>
          <p className="text-muted">
            Anyone with the link can read the buyer’s copy{canSell && ` in ${languageOf(language)}`}, and
            download it.{language !== "en" && " Its pitch stays in English."}
          </p>
        </div>
        {canSell && (
          <>
            <Choice label="Expires in" options={PERIODS} value={days} onChange={setDays} />
            <Button disabled={!release.released} aria-disabled={busy} onClick={() => run(create)}>
              <Link2 aria-hidden />
              Create link
            </Button>
          </>
        )}
      </div>
      {release.released && pricesExpireAt && (lapsed || dayOf(pricesExpireAt, timeZone) < lastDay) && (
        <p className="text-xs text-caution">
          The prices {lapsed ? "expired" : "expire before the link does,"} on{" "}
          <Time at={pricesExpireAt} timeZone={timeZone} />. The buyer’s copy gives that date.
        </p>
      )}
      {failure}
      {url && (
        <div className="rounded-md border">
          <ShownOnce
            key={url}
            title="Your new link"
            secret={url}
            advice="Your own visits are not counted while you are signed in."
            onDone={() => setUrl(null)}
          />
        </div>
      )}
      {shareLinks.length > 0 && (
        <ul aria-label="Links" className="divide-y rounded-md border">
          {shareLinks.map((link) => (
            <li key={link.id} className="flex items-center gap-2 px-3 py-2">
              <LinkFacts link={link} timeZone={timeZone} />
              {canSell && link.state === "active" && (
                <ConfirmButton
                  subject={`the ${languageOf(link.locale)} link by ${link.createdBy}`}
                  title="Revoke this link?"
                  consequence="It stops working at once, for everyone. Files already downloaded stay with the buyer."
                  verb="Revoke"
                  done="Link revoked."
                  run={() => change("revoke_share_link", { linkId: link.id }).finally(reload)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function LinkFacts({ link, timeZone }: { link: ShareLinkView; timeZone: string }): ReactNode {
  const { state, openCount, firstOpenedAt, lastOpenedAt, revokedAt } = link;
  const time = (at: string): ReactNode => <Time at={at} timeZone={timeZone} />;
  return (
    <div className="min-w-0 flex-1 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-2 font-medium">
        {openCount === 0 ? "Not opened" : `Opened ${openCount === 1 ? "once" : `${openCount} times`}`}
        <Badge tone={state === "active" ? "positive" : "neutral"}>{STATES[state]}</Badge>
      </p>
      <p className="text-xs text-muted">
        {firstOpenedAt && <>First opened {time(firstOpenedAt)}. </>}
        {lastOpenedAt && openCount > 1 && <>Last opened {time(lastOpenedAt)}. </>}
        {languageOf(link.locale)}, made by {link.createdBy} on {time(link.createdAt)}.{" "}
        {revokedAt ? `Revoked by ${link.revokedBy} on` : state === "expired" ? "Expired" : "Expires"}{" "}
        {time(revokedAt ?? link.expiresAt)}.
      </p>
    </div>
  );
}
