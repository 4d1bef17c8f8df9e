export async function furnish(shop) {
  const { data } = await shop.call("admin", "add_buyer", { name: "private-client agent" });
  return { buyerId: data.buyerId };
}

export const calls = { search_audit_log: ["admin", () => ({})] };
