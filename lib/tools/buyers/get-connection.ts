import { z } from "zod";
import { briefSchema } from "@/lib/brief/brief";
import { compose } from "@/lib/compose/compose";
import { currentCatalog } from "../current-catalog";
import { defineUseCase } from "@/lib/tools/use-case";

const BUNDLES_TRIED = 20;
/** A sandbox account, so that trying the address moves no metric. */
const ACCOUNT = { brand: { domain: "brand.example" }, operator: "agency.example", sandbox: true };
const STRANGER = { brand: ACCOUNT.brand.domain, operator: ACCOUNT.operator, verified: false, sector: null };

const asking = (brief: string): Record<string, unknown> => ({
  buying_mode: "brief",
  brief,
  account: ACCOUNT,
});

export const getBuyerConnection = defineUseCase({
  description: "The storefront's AdCP address, and a sandbox request that today's catalog answers.",
  permission: "read",
  input: z.strictObject({}),
  output: z.object({
    adcpUrl: z.string(),
    /** The JSON-RPC body, as text. */
    request: z.string(),
    /** False while nothing is on sale at a price. The request is valid all the same. */
    findsProducts: z.boolean(),
  }),
  async run(context) {
    const { publicUrl, now } = context;
    const catalog = await currentCatalog(context);
    const onSale = catalog.bundles.filter((bundle) => bundle.active);
    const step = Math.ceil(onSale.length / BUNDLES_TRIED);
    const answered = onSale
      .filter((_, index) => index % step === 0)
      .map((bundle) => asking(bundle.name))
      .find(
        (args) => compose({ brief: briefSchema.parse(args), buyer: STRANGER, catalog, now }).lines.length > 0,
      );
    const params = { name: "get_products", arguments: answered ?? asking("What do you have on sale?") };
    return {
      adcpUrl: `${publicUrl}/api/adcp/${catalog.storefront.slug}`,
      request: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
      findsProducts: answered !== undefined,
    };
  },
});
