import type { DecisionContext } from "@/lib/approvals/approval";
import type { ApprovalSummary } from "@/lib/approvals/summary";
import { currentVersion } from "@/lib/catalog/version";
import { compose } from "@/lib/compose/compose";
import { identityOf } from "@/lib/ledger/buyer-identity";
import type { StoredHistory, StoredPass } from "@/lib/ledger/history";
import { briefsBehind, readBasePass } from "@/lib/ledger/read/read-base-pass";
import { unadjustable } from "@/lib/revisions/base";
import { checkTerms } from "@/lib/revisions/check-terms";
import { summariseRevision } from "@/lib/revisions/summarise-revision";
import { composeAdjustment, termsOf } from "@/lib/revisions/terms";

/** The pass is already written, so only what would make it wrong to offer today stands in its way. */
const OBSTACLES = ["below_floor", "line_unavailable"];

/**
 * What an approver is shown: the steered pass beside what the agent would answer by itself. It refuses a
 * pass that has a line under today's hard floors, or no longer on sale.
 */
export async function reviewSteeredPass(
  { scope, catalogs, now }: DecisionContext,
  exchange: StoredHistory["exchange"],
  pass: StoredPass,
): Promise<ApprovalSummary> {
  const [brief] = await briefsBehind(scope, [pass]);
  if (!brief) throw unadjustable("brief_not_retained");
  const title = `Release of pass ${pass.turnNumber}`;
  const steered = `${pass.author ?? "A person"} chose the strategy.`;
  const basePass = await readBasePass(scope, [pass]);
  if (!basePass) {
    const changes = [steered, `It offers nothing, and says: ${pass.reason ?? "no reason"}`];
    return { title, advertiser: exchange.advertiser, lines: [], changes, money: { before: [], after: [] } };
  }

  const catalog = await catalogs.catalog(scope, await currentVersion(scope));
  const occasion = { exchange, catalog, now, base: { pass, brief, basePass } };
  const requiredBundleIds = basePass.lines.map((line) => line.productId);
  const offered = composeAdjustment(occasion, { requiredBundleIds });
  const refusal = checkTerms(offered, occasion);
  if (refusal && OBSTACLES.includes(refusal.options.reason ?? "")) throw refusal;

  const buyer = { ...identityOf(exchange), sector: exchange.category };
  const agents = termsOf(compose({ brief, buyer, catalog, declaration: { draft: true }, now }));
  const base = { pass, brief, basePass: { ...basePass, ...agents } };
  const summary = summariseRevision({ ...occasion, base }, {}, offered);
  const compared = "It is compared with what the agent would answer by itself.";
  return { ...summary, title, changes: [`${steered} ${compared}`, ...summary.changes] };
}
