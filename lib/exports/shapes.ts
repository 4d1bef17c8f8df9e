import { z } from "zod";
import { WITHHELD, type Withheld } from "./refusals";

const text = z.string().nullable();

export const representationState = z.enum(["queued", "processing", "ready", "failed", "canceled"]);

const representationShape = z.object({
  id: z.string(),
  format: z.string(),
  locale: z.string(),
  audience: z.string(),
  state: representationState,
  requestedBy: z.string(),
  requestedAt: z.string(),
  finishedAt: text,
  failure: text,
  fileName: text,
  mediaType: text,
  digest: text,
  size: z.number().nullable().describe("In bytes"),
  downloadUrl: text.describe("Once it is ready. It takes a session, or an API key as a bearer token"),
});
export type RepresentationView = z.infer<typeof representationShape>;

export const shareLinkShape = z.object({
  id: z.string(),
  rfpId: z.string(),
  turnId: z.string(),
  state: z.enum(["active", "expired", "revoked"]),
  locale: z.string(),
  createdBy: z.string(),
  createdAt: z.string(),
  expiresAt: z.string(),
  pricesExpireAt: text.describe("Only when the pass's prices expire before the link does"),
  revokedAt: text,
  revokedBy: text,
  firstOpenedAt: text,
  lastOpenedAt: text,
  openCount: z.number(),
});
export type ShareLinkView = z.infer<typeof shareLinkShape>;

export const exportsShape = z.object({
  release: z.object({
    released: z.boolean().describe("Whether a buyer's copy or a link can be made. It is not delivery"),
    reason: z.enum(Object.keys(WITHHELD) as Withheld[]).nullable(),
    approvalId: text.describe("A steered pass's latest approval"),
    rejection: z.object({ by: z.string(), notes: text }).nullable(),
  }),
  pricesExpireAt: text.describe("When the first of its quotes expires"),
  representations: z.array(representationShape).describe("Newest first"),
  nextRepresentationCursor: text,
  shareLinks: z.array(shareLinkShape).describe("Newest first"),
});
export type PassExports = z.infer<typeof exportsShape>;
