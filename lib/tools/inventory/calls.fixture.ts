export async function furnish(shop) {
  const add = async (tool, input) => (await shop.call("admin", tool, input)).data.id;
  const sourceId = await add("save_source", { name: "private-client source" });
  return {
    sourceId,
    bundleId: await add("save_bundle", { sourceId, name: "private-client bundle", listPrice: "77777" }),
    audienceId: await add("save_audience", { sourceId, name: "private-client audience" }),
    entryId: await add("save_rate_card_entry", { label: "private-client rate", floorPrice: "77777" }),
    rateId: await add("save_exchange_rate", { toCurrency: "IDR", rate: "77777" }),
  };
}

function callsFor(one, many, key, change) {
  return {
    [`list_${many}`]: ["viewer", () => ({})],
    [`get_${one}`]: ["viewer", (ids) => ({ id: ids[key] })],
    [`save_${one}`]: ["admin", (ids) => ({ id: ids[key], expectedRevision: 1, ...change })],
    [`delete_${one}`]: ["admin", (ids) => ({ id: ids[key] })],
  };
}

export const calls = {
  ...callsFor("source", "sources", "sourceId", { name: "Renamed" }),
  ...callsFor("bundle", "bundles", "bundleId", { listPrice: "12" }),
  ...callsFor("audience", "audiences", "audienceId", { name: "Renamed" }),
  ...callsFor("rate_card_entry", "rate_card_entries", "entryId", { floorPrice: "12" }),
  ...callsFor("exchange_rate", "exchange_rates", "rateId", { holdDays: 3 }),
  get_rate_coverage: ["viewer", () => ({ pricingModel: "cpm", hints: {} })],
};
