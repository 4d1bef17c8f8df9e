import { constraintsOf } from "@/lib/brief/entered-brief";
import type { Scope } from "@/lib/db/scope";
import { readBriefs } from "@/lib/ledger/read/read-briefs";
import { localeInput } from "./document/locale";

export interface AskedLocale {
  askedLocale: string | null;
  defaultLocale: string;
}

/** The `constraints.locale` of this pass or of the latest before it that has one, and what an export makes of it. */
export async function readAskedLocale(scope: Scope, turnId: string): Promise<AskedLocale> {
  const { db } = scope;
  const pass = await db.rfpTurn.findFirst({
    where: { id: turnId },
    select: { rfpId: true, turnNumber: true },
  });
  // Only a brief that a person entered has constraints.
  const entered = await db.rfpTurn.findMany({
    where: { rfpId: pass?.rfpId ?? "", turnNumber: { lte: pass?.turnNumber }, author: { not: null } },
    orderBy: { turnNumber: "desc" },
    select: { id: true },
  });
  for (const { id } of entered) {
    const brief = (await readBriefs(scope, [id])).get(id);
    const asked = brief && constraintsOf(brief).locale;
    if (asked) return { askedLocale: asked, defaultLocale: localeInput.safeParse(asked).data ?? "en" };
  }
  return { askedLocale: null, defaultLocale: "en" };
}
