const file = Buffer.from("Product,CPM (USD)\nSports banners,12.50\n").toString("base64");

export async function furnish() {
  return {};
}

export const calls = {
  preview_import: ["admin", () => ({ file })],
  commit_import: ["admin", () => ({ file })],
  export_catalog: ["viewer", () => ({ what: "inventory" })],
};
