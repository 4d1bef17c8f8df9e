import type { Scope } from "@/lib/db/scope";
import type { BusyCalendar } from "../calendar/busy-calendar";
import type { Desk } from "../desk";
import { USUAL_VETOES } from "../vocabulary";
import { readTeam } from "./team";

export interface DeskVersion {
  version: number;
  desk: Desk;
}

/** What a version means if it says nothing of its criteria. */
const UNSAID = { vetoes: USUAL_VETOES, ownCriteria: [] };

/** The latest version, as it was confirmed. */
export async function readSavedDesk(scope: Scope): Promise<DeskVersion | null> {
  const row = await scope.db.deskVersion.findFirst({ orderBy: { version: "desc" } });
  return row && { version: row.version, desk: { ...UNSAID, ...(row.settings as object) } as unknown as Desk };
}

/** The desk in force. The owner stands in for anyone who can no longer take requests, so that none reaches nobody. */
export async function readDesk(scope: Scope): Promise<DeskVersion | null> {
  const saved = await readSavedDesk(scope);
  if (!saved) return null;
  const { version, desk } = saved;
  const able = new Set((await readTeam(scope)).filter(({ sells }) => sells).map(({ id }) => id));
  const orOwner = (personId: string): string => (able.has(personId) ? personId : desk.ownerId);
  const routes = desk.routes.map((route) => ({ ...route, personId: orOwner(route.personId) }));
  return { version, desk: { ...desk, routes, pressContactId: orOwner(desk.pressContactId) } };
}

export async function readStoredCalendar(scope: Scope): Promise<BusyCalendar | null> {
  const row = await scope.db.deskCalendar.findFirst();
  return row && (row.calendar as BusyCalendar);
}
