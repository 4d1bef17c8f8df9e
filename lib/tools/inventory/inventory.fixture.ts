import { testStorefront } from "@/lib/testing/storefront";

/** A storefront with `admin`, which gives a tool's data or fails the test, and `refusal`, which gives its error. */
export async function editableShop(options) {
  const shop = await testStorefront(options);
  const admin = async (tool, input = {}) => {
    const { data, error } = await shop.call("admin", tool, input);
    if (error) throw new Error(`${tool}: ${error.message}`);
    return data;
  };
  const refusal = async (tool, input) => (await shop.call("admin", tool, input)).error;
  return { ...shop, admin, refusal };
}
