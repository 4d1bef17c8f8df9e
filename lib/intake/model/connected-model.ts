import type { ModelConnection } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { OutboundPolicy } from "@/lib/outbound/address-rules";

/** Where the operator lets a model be. */
export interface ModelRules {
  outbound: OutboundPolicy;
  /** Allowed whatever `outbound` says, so that a local model does not open the network to buyers' callbacks. */
  modelOrigins: readonly string[];
}

export type ConnectedModel = ModelConnection & { policy: OutboundPolicy };

export function policyFor(baseUrl: string, { outbound, modelOrigins }: ModelRules): OutboundPolicy {
  return modelOrigins.includes(new URL(baseUrl).origin) ? "any" : outbound;
}

export function howToAllow(baseUrl: string): string {
  return `Whoever runs the server can allow it by adding ${new URL(baseUrl).origin} to MODEL_ORIGINS`;
}

export async function findModel(context: ModelRules & { scope: Scope }): Promise<ConnectedModel | null> {
  const connection = await context.scope.db.modelConnection.findFirst();
  return connection && { ...connection, policy: policyFor(connection.baseUrl, context) };
}
