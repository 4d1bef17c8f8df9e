import { z } from "zod";
import { inventoryRows, rateCardRows, templateRows } from "@/lib/catalog/import/export-catalog";
import { loadHoldings } from "@/lib/catalog/import/holdings";
import { SHEET_TYPES, writeSheet } from "@/lib/sheets/write-sheet";
import { defineUseCase } from "../use-case";

const TITLES = { inventory: "Inventory", rate_card: "Rate card", template: "Template" };

export const exportCatalog = defineUseCase({
  description: "Gives the inventory, the rate card or a template as a CSV or XLSX file, in base64.",
  permission: "read",
  input: z.strictObject({
    what: z.enum(["inventory", "rate_card", "template"]),
    format: z.enum(["csv", "xlsx"]).default("csv"),
  }),
  output: z.object({ fileName: z.string(), mediaType: z.string(), file: z.string() }),
  async run({ scope }, { what, format }) {
    const rows =
      what === "template"
        ? templateRows((await scope.db.storefront.findFirstOrThrow()).currency)
        : (what === "inventory" ? inventoryRows : rateCardRows)(await loadHoldings(scope));
    return {
      fileName: `${what.replace("_", "-")}.${format}`,
      mediaType: SHEET_TYPES[format],
      file: (await writeSheet(TITLES[what], rows, format)).toString("base64"),
    };
  },
});
