import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { POSTURE_EFFECTS, POSTURE_LABELS, POSTURES } from "@/lib/compose/postures";
import type { Pass } from "@/lib/ledger/shapes";
import { FactList } from "./sheet";

/** The posture and any rate hold. Without a pitch, the usual posture goes unsaid. */
export function HowItWasSold({ pass, timeZone }: { pass: Pass; timeZone: string }): ReactNode {
  const posture = POSTURES.find((each) => each === pass.posture && (pass.pitch || each !== "direct_fit"));
  const facts = [
    ...(posture
      ? [{ label: "Posture", value: `${POSTURE_LABELS[posture]}. ${POSTURE_EFFECTS[posture]}` }]
      : []),
    ...pass.rateHolds.map(({ fromCurrency, toCurrency, rate, expiresAt }) => ({
      label: `Rate hold, ${fromCurrency} to ${toCurrency}`,
      value: (
        <>
          1 {fromCurrency} = {rate} {toCurrency}, until <Time at={expiresAt} timeZone={timeZone} />
        </>
      ),
    })),
  ];
  return facts.length > 0 && <FactList facts={facts} />;
}
