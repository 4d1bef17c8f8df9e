import { pacer } from "@/lib/core/pace";
import type { Scope } from "@/lib/db/scope";
import { isZero } from "@/lib/money/money";
import { WITH_PACKAGES, type StoredBuy } from "../settle-buy";
import { Fault, type ReportChoices, type ReportQuestion } from "./choices";
import { figureOf, spanFitter, type Figure, type Target } from "./figure";
import { gatherFigures } from "./gather-figures";
import type { Report, ReportLine } from "./read-report";
import { overlap, supersede } from "./supersede";
import { recordsByPackage, standingFigures, type PackagePlan } from "./write-delivery";

export interface Upload {
  report: Report;
  choices: ReportChoices;
  /** Of the file and the answers, which together decide the figures. */
  digest: string;
}

export interface ReportPlan {
  /** `known` counts the figures that this same report has given before. */
  packages: (PackagePlan & { known: number })[];
  unmatched: ReportLine[];
  refused: { line: ReportLine; fault: Fault }[];
  questions: ReportQuestion[];
}

/** The buys that a report names, by their own id or a package's. */
export async function buysNamed(scope: Scope, { lines }: Report): Promise<StoredBuy[]> {
  const ids = [...new Set(lines.flatMap((line) => line.ids))];
  const packages = await scope.db.mediaBuyPackage.findMany({
    where: { id: { in: ids } },
    select: { mediaBuyId: true },
  });
  const buyIds = new Set([
    ...ids.filter((id) => !id.startsWith("pkg_")),
    ...packages.map(({ mediaBuyId }) => mediaBuyId),
  ]);
  return scope.db.mediaBuy.findMany({
    where: { id: { in: [...buyIds] } },
    include: WITH_PACKAGES,
    orderBy: { id: "asc" },
  });
}

/** The one package that all of a row's ids allow. */
function match({ ids }: ReportLine, targets: Map<string, Target[]>): Target | Fault | undefined {
  const [named, ...others] = ids.map((id) => targets.get(id) ?? []);
  if (!named || [named, ...others].some((each) => each.length === 0)) return undefined;
  const [only, second] = named.filter((target) => others.every((each) => each.includes(target)));
  if (!only) return new Fault("The row names more than one package or buy.");
  return second
    ? new Fault("The buy has several packages. Put the package’s id in the line item’s name.")
    : only;
}

/** What loading a report would do, given these buys and the delivery that stands. It writes nothing. */
export async function planReport(
  scope: Scope,
  { report, choices, digest }: Upload,
  buys: StoredBuy[],
  now: Date,
): Promise<ReportPlan> {
  const plan: ReportPlan = { packages: [], unmatched: [], refused: [], questions: [] };
  const targets = new Map<string, Target[]>();
  const linesOf = new Map<Target, ReportLine[]>();
  for (const buy of buys) {
    const own = buy.packages.map((line) => ({ buy, line }));
    targets.set(buy.id, own);
    for (const target of own) targets.set(target.line.id, [target]);
  }
  for (const line of report.lines) {
    const target = match(line, targets);
    if (!target) plan.unmatched.push(line);
    else if (target instanceof Fault) plan.refused.push({ line, fault: target });
    else if (!linesOf.get(target)?.push(line)) linesOf.set(target, [line]);
  }

  const { timeZone } = await scope.db.storefront.findFirstOrThrow();
  const recorded = await recordsByPackage(
    scope,
    buys.map(({ id }) => id),
  );
  const pace = pacer();
  for (const [target, lines] of linesOf) {
    const { figures, faults } = gatherFigures(target, lines, spanFitter(target, timeZone, now), choices);
    const records = recorded.get(target.line.id) ?? [];
    const standing = standingFigures(records);
    const given = records.filter((record) => record.reportDigest === digest && !record.voided).map(figureOf);
    const fresh = [...figures.keys()].filter((figure) => !given.some((each) => overlap(each, figure)));
    // A row of zeros says nothing until it corrects something. Recorded, it would wipe out the buy's won value.
    const tells = (figure: Figure): boolean =>
      !isZero(figure.spend) ||
      !!figure.impressions ||
      !!figure.clicks ||
      standing.some((old) => overlap(old, figure));
    const effects = supersede(standing, fresh.filter(tells), target.buy.currency);
    for (const [figure, effect] of effects) {
      if (effect instanceof Fault) for (const line of figures.get(figure) ?? []) faults.set(line, effect);
    }
    for (const [line, fault] of faults) plan.refused.push({ line, fault });
    plan.packages.push({ ...target, records, effects, known: figures.size - fresh.length });
    await pace();
  }

  plan.refused.sort((a, b) => a.line.row - b.line.row);
  const asked = [...report.questions, ...plan.refused.flatMap(({ fault }) => fault.question ?? [])];
  const ids = new Set<string>();
  return { ...plan, questions: asked.filter(({ id }) => !ids.has(id) && ids.add(id)) };
}
