import Link from "next/link";
import type { ReactNode } from "react";
import { materialHref, teachingOf } from "@/components/library/words";
import { Badge } from "@/components/ui/badge";
import type { PairView } from "@/lib/library/shapes";
import { passHref } from "../addresses";

/** A pair's response, and what it does to answers today. */
export function PairSummary({ pair }: { pair: PairView }): ReactNode {
  const { rfp, material, turnId, endorsed, teaching, bundles } = pair;
  if (!material && !turnId)
    return <p className="text-muted">No response is on record. Attach what you sent.</p>;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {material ? (
          <Link href={materialHref(material.id)} prefetch={false} className="link">
            <bdi>{material.displayName}</bdi>
          </Link>
        ) : endorsed && turnId && rfp.turnCount > 1 ? (
          <Link href={passHref({ rfpId: rfp.id, from: "" }, turnId)} prefetch={false} className="link">
            The endorsed pass
          </Link>
        ) : (
          "The answer composed here"
        )}
        {endorsed && <Badge tone="accent">Endorsed</Badge>}
      </p>
      <p className="text-muted">
        {rfp.erased ? "Its brief is erased, so it can teach nothing." : teachingOf(pair)}
      </p>
      {teaching === "teaching" && (
        <ol aria-label="What it teaches" className="list-decimal pl-5 marker:text-faint">
          {bundles.map(({ id, name }) => name !== null && <li key={id}>{name}</li>)}
        </ol>
      )}
    </div>
  );
}
