import { z } from "zod";
import { pricingModelLabel } from "@/lib/brief/labels";
import { Refusal } from "@/lib/core/errors";
import { dayOf, formatTime } from "@/lib/core/format-time";
import type { MediaBuyPackage } from "@/lib/db/generated/client";
import { sql, type Scope } from "@/lib/db/scope";
import { BUY_STATUS_LABELS } from "@/lib/ledger/buy-status";
import { rateOf } from "@/lib/media-buys/draft-package";
import { readBuy, type StoredBuy } from "@/lib/media-buys/settle-buy";
import { money } from "@/lib/money/money";
import { SHEET_TYPES, writeSheet, type Value } from "@/lib/sheets/write-sheet";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { buyFilter, findBuys, type BuyFilter } from "./find-buys";
import { bookedUnits, detailOf, isOrder, packageStatus, spell } from "./view";

const BUYS_MAX = 2000;
const CELL_LENGTH_MAX = 32_000;
const TOO_LONG = "Too long for a cell. Read it on the buy’s page.";

function lineOf(buy: StoredBuy, line: MediaBuyPackage, timeZone: string, now: Date): Record<string, Value> {
  const clock = (at: Date): string =>
    `${dayOf(at.toISOString(), timeZone)} ${formatTime(at.toISOString(), timeZone)}`;
  const detail = (of: { details: unknown }, name: string): string => {
    const text = spell(detailOf(of, name));
    return text.length > CELL_LENGTH_MAX ? TOO_LONG : text;
  };
  const units = bookedUnits(buy, line);
  const status = packageStatus(buy, line, now);
  return {
    "Line item name (keep the id in it)": `${buy.advertiser} | ${line.productName.slice(0, 100).toWellFormed()} | ${line.id}`,
    Status: status === "canceled" ? "Cancelled: do not run" : BUY_STATUS_LABELS[status],
    "Package ID": line.id,
    "Media buy ID": buy.id,
    Revision: { amount: String(buy.revision) },
    Advertiser: buy.advertiser,
    Operator: buy.operator,
    Buyer: buy.buyer,
    "PO number": detail(buy, "po_number"),
    Product: line.productName,
    "Product ID": line.productId,
    Start: clock(line.startAt),
    End: clock(line.endAt),
    "Time zone": timeZone,
    "Pricing model": pricingModelLabel(line.model),
    "Price type": line.kind === "fixed" ? "Fixed" : "Bid",
    Price: rateOf(line, buy.currency),
    Units: units === null ? null : { amount: String(units) },
    Budget: money(line.budget, buy.currency),
    Currency: buy.currency,
    Pacing: detail(line, "pacing"),
    Formats: detail(line, "format_ids"),
    Targeting: detail(line, "targeting_overlay"),
  };
}

async function ordersFor(
  scope: Scope,
  mediaBuyId: string | undefined,
  filter: BuyFilter,
  now: Date,
): Promise<StoredBuy[]> {
  if (mediaBuyId) return [await readBuy(scope, mediaBuyId)].filter(isOrder);
  return findBuys(scope, filter, sql`b.accepted_at IS NOT NULL AND NOT b.sandbox`, BUYS_MAX + 1, now);
}

export const exportOrderSheet = defineUseCase({
  description:
    "Gives ad operations one line for each package of one accepted buy, or of all that match, in base64.",
  permission: "read",
  input: buyFilter.extend({ mediaBuyId: idInput.optional(), format: z.enum(["csv", "xlsx"]).default("csv") }),
  output: z.object({ fileName: z.string(), mediaType: z.string(), file: z.string() }),
  async run({ scope, now }, { mediaBuyId, format, ...filter }) {
    const buys = await ordersFor(scope, mediaBuyId, filter, now);
    if (buys.length > BUYS_MAX) {
      throw new Refusal(
        "PAYLOAD_TOO_LARGE",
        "An order sheet holds at most 2,000 buys. Choose a status or an advertiser.",
      );
    }
    const { timeZone } = await scope.db.storefront.findFirstOrThrow();
    const lines = buys.flatMap((buy) => buy.packages.map((line) => lineOf(buy, line, timeZone, now)));
    if (!lines[0]) {
      const message =
        "There is no order to export. A buy becomes one when it is accepted, outside the sandbox.";
      throw new Refusal("CONFLICT", message, { reason: "no_orders" });
    }
    const file = await writeSheet(
      "Orders",
      [Object.keys(lines[0]), ...lines.map((line) => Object.values(line))],
      format,
    );
    return {
      fileName: `order-sheet-${mediaBuyId ?? dayOf(now.toISOString(), timeZone)}.${format}`,
      mediaType: SHEET_TYPES[format],
      file: file.toString("base64"),
    };
  },
});
