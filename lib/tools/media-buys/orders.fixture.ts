import { DAY_MS } from "@/lib/core/days";
import { newId } from "@/lib/core/ids";

/** Stores an accepted, unattributed buy that is in flight. Each package is USD 1,000 at a CPM of 10 unless it says otherwise. */
export async function storeBuy({ scope, buyers }, { packages = [{}], ...given } = {}) {
  const now = Date.now();
  const { startAt = new Date(now - 10 * DAY_MS), endAt = new Date(now + 10 * DAY_MS) } = given;
  const buy = {
    id: newId("buy"),
    state: "accepted",
    paused: false,
    sandbox: false,
    buyerId: buyers[0].id,
    buyer: "Agent X",
    advertiser: "x-brand.example",
    operator: "x-agency.example",
    currency: "USD",
    budget: 1000 * packages.length,
    startAt,
    endAt,
    details: {},
    createdAt: new Date(now),
    updatedAt: new Date(now),
    acceptedAt: new Date(now),
    ...given,
  };
  const lines = packages.map((line, position) => ({
    id: newId("pkg"),
    mediaBuyId: buy.id,
    position,
    productId: "sports",
    productName: "Sports display",
    pricingOptionId: "sports_cpm",
    model: "cpm",
    kind: "fixed",
    price: 10,
    budget: 1000,
    impressions: 100_000,
    startAt,
    endAt,
    paused: false,
    details: {},
    ...line,
  }));
  await scope.db.mediaBuy.createMany({ data: buy });
  await scope.db.mediaBuyPackage.createMany({ data: lines });
  return { mediaBuyId: buy.id, packageId: lines[0].id, packageIds: lines.map(({ id }) => id) };
}

export const fileOf = (...lines) => Buffer.from(lines.join("\n")).toString("base64");
