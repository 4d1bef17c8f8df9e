import type { ModelRole } from "@/lib/conversations/vocabulary";
import type { ConnectedModel } from "@/lib/intake/model/connected-model";

/** A text longer than this is for the model that reads long documents. */
export const LONG_TEXT = 8_000;

/** The connection, with the model that an admin chose for this role, or else the usual one. */
export function forRole(connection: ConnectedModel, role: ModelRole | null): ConnectedModel {
  const models = { deep_context: connection.deepContextModel, architect: connection.architectModel };
  return { ...connection, model: (role && models[role]) ?? connection.model };
}
