import { chipsBehind, distinct, retell, type Evidence } from "@/lib/compose/pitch/ground";
import { restorePitch } from "@/lib/compose/pitch/stored";
import type { Source } from "@/lib/compose/pitch/types";
import type { ChipView, Pass } from "../shapes";

/** The sources that are not records, by kind and reference. */
const FIXED_LABELS: Record<string, string> = {
  "brief ask": "What the brief asked for",
  "brief words": "The buyer’s own words",
  "brief filters": "The brief’s requirements",
  "brief budget": "The brief’s budget",
  "brief flight": "The brief’s dates",
  "brief sector": "The advertiser’s sector",
  "composed_plan lines": "The products offered",
  "composed_plan shares": "The plan’s budget split",
  "composed_plan expiry": "The quote’s expiry",
  "composed_plan rate": "The rate hold",
  "affordance book": "A confirmed plan can be booked",
  "affordance confirm": "The buyer can ask to confirm a plan",
  "affordance refine": "The buyer can ask for changes",
  "affordance decline": "A person’s decision to pass",
};

type Pitched = Pick<Pass, "pitch" | "pitchStatus" | "pitchAbsentReason">;
type Told = Pick<Pass, "products" | "fedBy" | "responseState" | "respondedAt">;

/** A pass's pitch, with each source under the name that it had then. `body` is null once the bodies are erased. */
export function readPitch(body: { pitch: string | null } | null, pass: Told): Pitched {
  if (!body) return { pitch: null, pitchStatus: "unavailable", pitchAbsentReason: null };
  if (body.pitch === null) {
    const pitchAbsentReason = pass.responseState === "failed" ? "composing_failed" : "nothing_grounded";
    return { pitch: null, pitchStatus: "absent", pitchAbsentReason };
  }
  const evidence: Evidence<ChipView> = { lines: pass.products, fedBy: pass.fedBy };
  const labelOf = (source: Source): string => {
    const { kind, ref } = source;
    if (kind === "composed_product")
      return `The quote for ${pass.products.find(({ productId }) => productId === ref)?.name ?? ref}`;
    return FIXED_LABELS[`${kind} ${ref}`] ?? chipsBehind(source, evidence)?.[0]?.label ?? ref;
  };
  const stored = restorePitch(body.pitch);
  const story = retell(stored, (claims) =>
    claims.map(({ claimRef, text, sources }) => ({
      claimRef,
      text,
      sources: sources.map((source) => ({ ...source, label: labelOf(source) })),
      fedBy: distinct(sources.map((source) => chipsBehind(source, evidence))).map((chip) => ({
        ...chip,
        granularity: "pitch_claim" as const,
        claimRef,
      })),
    })),
  );
  return {
    pitch: {
      ...story,
      claimsDropped: stored.claimsDropped,
      composedAt: pass.respondedAt,
      composedVia: "inline",
    },
    pitchStatus: "ready",
    pitchAbsentReason: null,
  };
}
