import { z } from "zod";
import { lockPeople } from "@/lib/tools/people/memberships";
import { defineUseCase } from "@/lib/tools/use-case";
import { countDeciders, latestSwitchRequest, switchAutoApproval, switched } from "./auto-approval";
import { approvalView, viewApproval } from "./view";

const mode = z.enum(["manual", "auto"]);

export const getApprovalSetting = defineUseCase({
  description: "Reads whether approval is manual or auto, and which buyers are trusted.",
  permission: "read",
  input: z.strictObject({}),
  output: z.object({
    mode,
    /** The latest request to switch to auto. */
    request: approvalView.nullable(),
    /** How many people may decide. */
    deciders: z.int(),
    trustedBuyers: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
  async run(context) {
    const { scope } = context;
    const { autoApprove } = await scope.db.storefront.findFirstOrThrow();
    const request = await latestSwitchRequest(scope, scope.storefrontId);
    return {
      mode: autoApprove ? ("auto" as const) : ("manual" as const),
      request: request && (await viewApproval(context, request)),
      deciders: await countDeciders(scope),
      trustedBuyers: await scope.db.buyer.findMany({
        where: { autoApprove: true },
        orderBy: { name: "asc" },
      }),
    };
  },
});

export const setApprovalMode = defineUseCase({
  description:
    "Asks to switch approval to auto, which a colleague must approve if there is one who can. Manual takes effect at once, and withdraws a waiting request.",
  permission: "administer",
  input: z.strictObject({ mode }),
  output: switched.extend({ storefrontId: z.string() }),
  write: { audit: (_, { storefrontId, ...details }) => ({ subjectId: storefrontId, details }) },
  async run(context, { mode: wanted }) {
    await lockPeople(context, "administer");
    const storefront = await context.scope.db.storefront.findFirstOrThrow();
    const result = await switchAutoApproval(context, { ...storefront, buyerId: null }, wanted === "auto");
    return { storefrontId: storefront.id, ...result };
  },
});
