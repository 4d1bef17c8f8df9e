import { Basket, type Pick } from "./basket";
import { LINES_BY_DEFAULT, settleCurrency, type Work } from "./choose";
import { addRequired, LINES_MAX, LINES_MIRRORED, splitsOf, wantsPlan, type Draft } from "./drafts";
import { paysFor, splitBudget, type Split } from "./plan";
import { RUNGS, rungOf } from "./rungs";
import { chooseByPosture } from "./steer";
import type { BasePass, ComposeInput, Declaration } from "./types";

// A person's adjustment of a pass. What it does to prices is in price.ts.

/** The engine's input for an adjustment: the buyer says nothing new, and a line with an override is required. */
export function asAdjustment(input: ComposeInput): ComposeInput {
  const { requiredBundleIds = [], lines = [] } = input.declaration ?? {};
  return {
    ...input,
    brief: { buying_mode: "refine", refine: [] },
    declaration: {
      ...input.declaration,
      requiredBundleIds: [...new Set([...requiredBundleIds, ...lines.map((line) => line.productId)])],
    },
  };
}

const idOf = ({ item }: Pick): string => item.bundle.id;
const hasPaidLine = ({ picks }: Basket): boolean => picks.some(({ price }) => !price.addedValue);

/** The pass's own lines and the required ones. Under a cap, the smallest shares give way. */
function carry(work: Work, base: BasePass, declaration: Declaration, forPlan: boolean): Basket {
  const { inventory, eligibility, pricer, request } = work;
  const { requiredBundleIds: required = [], maxProducts = LINES_MAX } = declaration;
  const [widest] = (base.plans ?? []).toSorted((a, b) => b.allocations.length - a.allocations.length);
  const weightOf = (id: string): number =>
    widest?.allocations.find(({ productId }) => productId === id)?.percent || 100 / base.lines.length;
  const earlier = base.lines.map((line) => line.productId);

  // With no budget to answer to, no line drops out unseen: the caller refuses a share under its minimum spend.
  const basket = new Basket(pricer, null, forPlan, maxProducts);
  if (forPlan) basket.currency = base.lines[0]?.price.currency;
  for (const id of new Set([...required, ...earlier.toSorted((a, b) => weightOf(b) - weightOf(a))])) {
    const item = inventory.byId(id);
    if (item && eligibility.allowed.has(item.position)) basket.add(item, weightOf(id));
  }
  basket.total = request.budget?.max ?? request.budget?.min ?? null;
  const place = (pick: Pick): number => earlier.indexOf(idOf(pick)) + 1 || earlier.length + 1;
  basket.picks.sort((a, b) => place(a) - place(b));
  return basket;
}

function chooseAgain(work: Work, base: BasePass, declaration: Declaration, forPlan: boolean): Basket {
  const { pricer, request } = work;
  const { requiredBundleIds: required = [], maxProducts = LINES_MAX } = declaration;
  const usual = request.posture === "wholesale_mirror" ? LINES_MIRRORED : LINES_BY_DEFAULT;
  const basket = new Basket(pricer, request.budget, forPlan, Math.min(usual + required.length, maxProducts));
  if (forPlan && base.hasPlan) basket.currency = base.lines[0]?.price.currency;
  else settleCurrency(work, basket);
  addRequired(work, basket, required);
  chooseByPosture(work, basket);
  return basket;
}

/** The pass's own plans, when they still describe these lines. */
function samePlans({ request }: Work, { picks }: Basket, { lines, plans = [] }: BasePass): Split[] | null {
  const isAsBefore = (pick: Pick): boolean =>
    lines.some(
      ({ productId, price }) => productId === idOf(pick) && price.addedValue === pick.price.addedValue,
    );
  if (plans.length === 0 || picks.length !== lines.length || !picks.every(isAsBefore)) return null;
  const splits = plans.map(({ name, allocations }) => ({
    picks: allocations.flatMap(({ productId }) => picks.filter((pick) => idOf(pick) === productId)),
    percents: allocations.map(({ percent }) => percent),
    rung: plans.length > 1 ? rungOf(name) : undefined,
  }));
  return splits.every((split) => paysFor(split, request.budget)) ? splits : null;
}

/** The declared shares, unless they cannot be part of a whole. */
function pinnedShares({ picks }: Basket, { lines = [] }: Declaration): Map<Pick, number> {
  const paid = picks.filter(({ price }) => !price.addedValue);
  const pinned = new Map(
    paid.flatMap((pick): [Pick, number][] => {
      const percent = lines.find(({ productId }) => productId === idOf(pick))?.sharePercent;
      return percent ? [[pick, percent]] : [];
    }),
  );
  const left = [...pinned.values()].reduce((rest, percent) => rest - percent, 100);
  const others = paid.length - pinned.size;
  return (others === 0 ? left === 0 : left >= others) ? pinned : new Map();
}

/** A new posture chooses the lines again. Anything else keeps them, and changes only what was declared. */
export function draftAdjustment(work: Work, { basePass: base, declaration = {} }: ComposeInput): Draft {
  if (!base) throw new RangeError("An adjustment needs the pass that it adjusts.");
  const { request } = work;
  const setsShares = declaration.lines?.some((line) => line.sharePercent !== undefined) ?? false;
  const keepsLines = base.lines.length > 0 && request.posture === (base.posture ?? request.posture);
  const planned = base.hasPlan && request.posture !== "wholesale_mirror";
  const carried = keepsLines ? carry(work, base, declaration, setsShares || base.hasPlan) : null;
  const basket =
    carried && hasPaidLine(carried)
      ? carried
      : chooseAgain(work, base, declaration, setsShares || planned || wantsPlan(request));
  if (!hasPaidLine(basket)) basket.picks.length = 0;
  const draft = (splits: Split[]): Draft => ({ basket, splits, answers: [] });
  if (!basket.forPlan || basket.picks.length === 0) return draft([]);

  const kept = basket === carried && !setsShares && samePlans(work, basket, base);
  if (kept) return draft(kept);
  // A share or a free line belongs to one plan, so either folds a ladder into its widest.
  const isLadder =
    request.posture === "tradeoff_ladder" &&
    (basket !== carried || (base.plans?.length ?? 0) > 1) &&
    !setsShares &&
    !basket.picks.some(({ price }) => price.addedValue);
  if (isLadder) return draft(splitsOf(basket, request, RUNGS));
  const percents = splitBudget(basket, request, pinnedShares(basket, declaration));
  return draft([{ picks: basket.picks, percents }]);
}
