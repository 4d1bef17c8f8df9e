import Link from "next/link";
import type { ReactNode } from "react";
import { humanize } from "@/lib/brief/labels";
import type { ToolOutput } from "@/lib/tools/call-tool";

export type Passage = ToolOutput<"check_media_kit">["passages"][number];

const PAGES = { bundle: "inventory", audience: "audiences", rate_card_entry: "rate-card" };
const LINKS_SHOWN = 3;

export function ClaimLine({ claim }: { claim: Passage["claims"][number] }): ReactNode {
  const { kind, label, reason, records, moreRecords } = claim;
  const more = moreRecords + Math.max(0, records.length - LINKS_SHOWN);
  return (
    <div>
      <p className="flex items-baseline justify-between gap-2">
        <span className="font-medium">{label}</span>
        <span className="shrink-0 text-xs text-faint">{humanize(kind)}</span>
      </p>
      <p className="text-xs">{reason}</p>
      {records.length > 0 && (
        <p className="text-xs/5 text-muted">
          {records.slice(0, LINKS_SHOWN).map(({ type, id, name }, at) => (
            <span key={`${type} ${id}`}>
              {at > 0 && " · "}
              <Link
                href={`/catalog/${PAGES[type]}?open=${encodeURIComponent(id)}`}
                prefetch={false}
                className="link"
              >
                {name}
              </Link>
            </span>
          ))}
          {more > 0 && ` and ${more} more`}
        </p>
      )}
    </div>
  );
}
