import Link from "next/link";
import type { ReactNode } from "react";
import { askForMaterialHref, pairHref } from "@/components/library/words";
import { TAUGHT_BUNDLES_MAX } from "@/lib/library/vocabulary";
import type { Reading } from "../reading";
import { Sheet } from "../sheet";
import { AnswerActions } from "./answer-actions";
import { PairActions } from "./pair-actions";
import { PairSummary } from "./pair-summary";

export function PairingSheet({
  reading: { pair, pass },
  canSell,
}: {
  reading: Reading;
  canSell: boolean;
}): ReactNode {
  if (!pair) return null;
  const bundles = pass.products
    .toSorted((a, b) => (b.allocationPercent ?? 0) - (a.allocationPercent ?? 0))
    .slice(0, TAUGHT_BUNDLES_MAX)
    .map(({ productId, name }) => ({ id: productId, name }));
  const inLibrary = pair.history.length > 0 && (
    <Link href={pairHref(pair.id)} prefetch={false} className="link">
      Open the pair
    </Link>
  );
  return (
    <Sheet compact title="Library" aside={inLibrary}>
      <PairSummary pair={pair} />
      {canSell && (
        <PairActions
          variant="link"
          pair={pair}
          shown={bundles.length > 0 ? { turnId: pass.id, bundles } : undefined}
        />
      )}
      {canSell && pass.pitch && bundles.length > 0 && (
        <AnswerActions
          rfpId={pass.rfpId}
          turnId={pass.id}
          canQuote={pass.origin === "agent" && (pass.kind === "brief" || pass.author !== null)}
        />
      )}
      {canSell && (
        <Link href={askForMaterialHref(pass.id)} prefetch={false} className="link justify-self-start">
          Ask for missing material
        </Link>
      )}
    </Sheet>
  );
}
