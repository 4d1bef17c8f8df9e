import { hash } from "node:crypto";
import { Prisma } from "./generated/client";

const MARK = "/* prepared */";

/**
 * Put this in a raw statement to have it parsed and planned once per connection. It suits a hot
 * statement with few variants, whose best plan does not depend on its values.
 */
export const PREPARED = Prisma.raw(MARK);

/** An empty name is PostgreSQL's unnamed statement, which is planned afresh each time. */
export function statementName({ sql }: { sql: string }): string {
  return sql.includes(MARK) ? hash("sha256", sql, "base64url") : "";
}
