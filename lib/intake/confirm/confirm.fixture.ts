import { newId } from "@/lib/core/ids";

export const EMAIL = `From: Dana Reyes <dana@x-agency.example>
To: sales@publisher.example
Subject: Autumn launch
Date: Mon, 4 Jan 2027 09:00:00 +0000

Hi Sam,

Advertiser: X Brand
Budget: USD 10,000
Objective: build awareness among sports fans

Kind regards,
Dana Reyes
Head of Cookery Accounts, X Agency
`;

export const FIELDS = {
  advertiser: "X Brand",
  operator: "X Agency",
  budget: { min: "10000", max: "10000", currency: "USD" },
  objective: "build awareness among sports fans",
};

export const asFile = (text, name = "launch.eml") => ({ file: Buffer.from(text).toString("base64"), name });

/** A document that no other test has confirmed. */
export const another = () => ({ text: `Sports, please. Our reference is ${newId("ref")}.` });

export function confirm(shop, more = {}) {
  return shop.use("confirm_brief", { ...(!more.file && another()), fields: FIELDS, ...more });
}

/** How many rows the storefront has in each of its tables. */
export async function census({ app, scope }) {
  const tables = await app.prisma.$queryRaw`
    SELECT table_name::text AS name FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_name = 'storefront_id'`;
  const counts = tables.map(
    ({ name }) => `SELECT '${name}' AS name, count(*)::int AS rows FROM "${name}" WHERE storefront_id = $1`,
  );
  const found = await app.prisma.$queryRawUnsafe(counts.join(" UNION ALL "), scope.storefrontId);
  return Object.fromEntries(found.map(({ name, rows }) => [name, rows]));
}
