import { percentChange } from "@/lib/money/change";
import { compare } from "@/lib/money/money";
import type { Answer, AnswerLine, Difference } from "./shapes";

type Price = AnswerLine["pricing"];

const sameUnit = (a: Price, b: Price): boolean => a.currency === b.currency && a.model === b.model;
const samePrice = (a: Price, b: Price): boolean => sameUnit(a, b) && a.kind === b.kind && compare(a, b) === 0;

function byId({ products }: Answer): Map<string, AnswerLine> {
  return new Map(products.map((line) => [line.productId, line]));
}

function splitsOf({ plans }: Answer): string {
  return JSON.stringify(
    plans.map(({ allocations }) => allocations.map((each) => `${each.percent} ${each.productId}`).sort()),
  );
}

/** What a buyer would find different. Products are matched by id; their order and wording do not count. */
export function compareAnswers(before: Answer, after: Answer): Difference {
  const [had, has] = [byId(before), byId(after)];
  const kept = after.products.flatMap((is) => {
    const was = had.get(is.productId);
    return was ? [{ was, is }] : [];
  });
  const found = {
    disposition: before.disposition !== after.disposition,
    added: after.products.filter(({ productId }) => !had.has(productId)),
    dropped: before.products.filter(({ productId }) => !has.has(productId)),
    repriced: kept
      .filter(({ was, is }) => !samePrice(was.pricing, is.pricing))
      .map(({ was, is }) => ({
        productId: is.productId,
        name: is.name,
        before: was.pricing,
        after: is.pricing,
        percent: sameUnit(was.pricing, is.pricing) ? percentChange(was.pricing, is.pricing) : null,
      })),
    reshared: kept
      .filter(({ was, is }) => was.allocationPercent !== is.allocationPercent)
      .map(({ was, is }) => ({
        productId: is.productId,
        before: was.allocationPercent,
        after: is.allocationPercent,
      })),
    plans: splitsOf(before) !== splitsOf(after),
  };
  const changed = Object.values(found).some((part) => (Array.isArray(part) ? part.length > 0 : part));
  return { changed, ...found };
}
