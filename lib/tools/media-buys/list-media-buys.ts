import { z } from "zod";
import { sql } from "@/lib/db/scope";
import { readCursor, writeCursor } from "@/lib/ledger/search/cursor";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { buyFilter, findBuys } from "./find-buys";
import { buyRowShape } from "./shapes";
import { buyRows } from "./view";

export const listMediaBuys = defineUseCase({
  description: "Lists media buys, newest first.",
  permission: "read",
  input: buyFilter.extend({
    limit: z.int().min(1).max(100).default(50),
    cursor: z.string().max(500).optional(),
  }),
  output: z.object({ items: z.array(buyRowShape), nextCursor: z.string().nullable() }),
  async run({ scope, now }, { limit, cursor, ...filter }) {
    const after = cursor ? sql`b.id < ${readCursor(filter, cursor, idInput)}` : sql`true`;
    const buys = await findBuys(scope, filter, after, limit + 1, now);
    return {
      items: await buyRows(scope, buys.slice(0, limit), now),
      nextCursor: buys.length > limit ? writeCursor(filter, buys[limit - 1]?.id) : null,
    };
  },
});
