import type { Chip } from "../types";

/** In the order of the story. `roles` comes between the thesis and the proof. */
export const SECTIONS = [
  "whatWeHeard",
  "thesis",
  "outcomeLinkage",
  "valueCase",
  "honestCounter",
  "invitation",
  "decline",
] as const;
export type Section = (typeof SECTIONS)[number];

export const ROLES = ["lead", "channel", "market", "context", "reach", "support"] as const;
export type Role = (typeof ROLES)[number];

export const SOURCE_KINDS = [
  "brief",
  "inventory_bundle",
  "signal",
  "pricing_fact",
  "operating_instructions",
  "composed_product",
  "composed_plan",
  "corpus",
  "affordance",
] as const;

/** `ref` is a record's id, or one of the few names for a part of the brief or the plan. */
export interface Source {
  kind: (typeof SOURCE_KINDS)[number];
  ref: string;
}

/** A sentence as it is drafted, before its sources are checked. */
export interface Sentence {
  text: string;
  sources: Source[];
}

export interface Claim extends Sentence {
  claimRef: string;
  fedBy: Chip[];
}

export type Story<Told> = Record<Section, Told[]> & {
  roles: { productId: string; role: Role; claims: Told[] }[];
};

export type Pitch = Story<Claim> & { claimsDropped: number };
