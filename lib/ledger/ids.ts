import { firstIdAt, newId } from "@/lib/core/ids";

export const newRfpId = (receivedAt: Date): string => newId("rfp", receivedAt);
export const firstRfpIdAt = (at: Date): string => firstIdAt("rfp", at);
export const newTurnId = (receivedAt: Date): string => newId("pass", receivedAt);

// A pass's parts are named after it, so its quotes are one range of the key and need no index of their own.

const stem = (turnId: string): string => turnId.slice("pass_".length);
const part = (prefix: string, turnId: string, position: number): string =>
  `${prefix}_${stem(turnId)}${String(position).padStart(3, "0")}`;

export const quoteId = (turnId: string, position: number): string => part("quote", turnId, position);
export const proposalId = (turnId: string, position: number): string => part("prop", turnId, position);
export const artifactId = (turnId: string, of: "brief" | "response"): string => `${of}_${stem(turnId)}`;

/** A filter for all the parts that `idOf` names for these passes. */
export function partsOf(
  idOf: typeof quoteId,
  turnIds: string[],
): { OR: { id: { gte: string; lte: string } }[] } {
  return { OR: turnIds.map((turnId) => ({ id: { gte: idOf(turnId, 0), lte: idOf(turnId, 999) } })) };
}
