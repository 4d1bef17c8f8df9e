import type { Action, Details, SubjectType } from "./actions";
import { CATALOG_ACTIONS } from "./catalog-actions";
import { LIBRARY_ACTIONS } from "./library-actions";
import { MEMORY_ACTIONS } from "./memory-actions";
import { REQUEST_ACTIONS } from "./request-actions";
import { SELLING_ACTIONS } from "./selling-actions";
import { SETTINGS_ACTIONS } from "./settings-actions";
import { SIMULATOR_ACTIONS } from "./simulator-actions";
import { WORK_ACTIONS } from "./work-actions";

export const ACTION_GROUPS = {
  Selling: { ...SELLING_ACTIONS, ...WORK_ACTIONS },
  Requests: REQUEST_ACTIONS,
  Library: LIBRARY_ACTIONS,
  Simulator: SIMULATOR_ACTIONS,
  Memory: MEMORY_ACTIONS,
  Catalog: CATALOG_ACTIONS,
  Settings: SETTINGS_ACTIONS,
};

export const ACTIONS = new Map<string, Action>(Object.values(ACTION_GROUPS).flatMap(Object.entries));

export function subjectTypeOf(name: string, details: Details): SubjectType | null {
  const subject = ACTIONS.get(name)?.subject ?? null;
  return typeof subject === "function" ? subject(details) : subject;
}

/** What follows the name of whoever acted. A change is never refused for want of words. */
export function describe(name: string, subjectName: string, details: Details): string {
  return ACTIONS.get(name)?.says(subjectName, details) ?? `ran ${name} on ${subjectName}`;
}
