import { Temporal } from "temporal-polyfill";
import { isTimeZone } from "@/lib/core/calendar";
import { isRecord } from "@/lib/core/canonical";
import { fieldName, type Gap, Refusal } from "@/lib/core/errors";
import { dayOf } from "@/lib/core/format-time";
import { newId } from "@/lib/core/ids";
import { money } from "@/lib/money/money";
import type { Desk } from "../desk";
import { CRITERIA } from "../vocabulary";
import { deskInput, ROWS_MAX, scaleInput } from "./desk-input";
import type { TeamMember } from "./team";

type Given = Record<string, unknown>;

const NOT_HERE = "This person is not in the storefront. Choose someone else";

function rowsOf(list: unknown): Given[] {
  return Array.isArray(list) ? list.slice(0, ROWS_MAX).map((row) => (isRecord(row) ? row : {})) : [];
}

/** Everyone named who cannot take a request. A saved desk gains these when its people change. */
export function peopleGaps(
  desk: { ownerId?: unknown; pressContactId?: unknown; routes?: unknown },
  team: readonly TeamMember[],
): Gap[] {
  const named = [
    { field: "ownerId", id: desk.ownerId },
    { field: "pressContactId", id: desk.pressContactId },
    ...rowsOf(desk.routes).map((route, at) => ({ field: `routes[${at}].personId`, id: route.personId })),
  ];
  return named.flatMap(({ field, id }) => {
    const member = team.find((each) => each.id === id);
    if (member?.sells) return [];
    return { field, message: member ? `${member.name} is a viewer. Choose a seller or an admin` : NOT_HERE };
  });
}

function scaleGaps(given: Given): Gap[] {
  const { data } = scaleInput.safeParse(given);
  if (!data) return [];
  const weights = [...Object.values(data.weights), ...data.ownCriteria.map(({ weight }) => weight)];
  const best = 2 * weights.reduce((total, weight) => total + weight, 0);
  return [
    data.yesFrom > best && { field: "yesFrom", message: `With these weights the highest total is ${best}` },
    data.maybeFrom > data.yesFrom && { field: "maybeFrom", message: "A maybe cannot need more than a yes" },
  ].filter((gap) => gap !== false);
}

function noteGaps({ platformNotes, timeZone }: Given, now: Date): Gap[] {
  const today = dayOf(
    now.toISOString(),
    typeof timeZone === "string" && isTimeZone(timeZone) ? timeZone : "UTC",
  );
  return rowsOf(platformNotes).flatMap(({ establishedOn }, at) =>
    String(establishedOn) > today
      ? { field: `platformNotes[${at}].establishedOn`, message: "This day has not come yet" }
      : [],
  );
}

/** A verdict cites an interest or a route by its id. */
function repeatedIds(given: Given, list: "interests" | "routes"): Gap[] {
  const ids = rowsOf(given[list]).map(({ id }) => id);
  return ids.flatMap((id, at) =>
    id && ids.indexOf(id) < at ? { field: `${list}[${at}].id`, message: "Another has this id" } : [],
  );
}

/** A score is known by its criterion's name. */
function repeatedNames({ ownCriteria }: Given): Gap[] {
  const names = rowsOf(ownCriteria).map(({ label }) =>
    typeof label === "string" ? label.trim().toLowerCase() : "",
  );
  return names.flatMap((name, at) =>
    name && [...CRITERIA, ...names.slice(0, at)].includes(name)
      ? { field: `ownCriteria[${at}].label`, message: "Another criterion has this name" }
      : [],
  );
}

function refuse(found: Gap[]): Refusal {
  const gaps = found.filter(({ field }, at) => found.findIndex((gap) => gap.field === field) === at);
  const listed = gaps.map(({ field, message }) => `${field}: ${message}.`).join(" ");
  return new Refusal(
    gaps.every(({ message }) => message === NOT_HERE) ? "NOT_FOUND" : "VALIDATION_ERROR",
    `The desk has ${gaps.length === 1 ? "1 gap" : `${gaps.length} gaps`}. ${listed}`,
    { reason: "desk_incomplete", gaps },
  );
}

function instantOf(start: string, timeZone: string): string {
  if (/(Z|[+-]\d\d:\d\d)$/.test(start)) return new Date(start).toISOString();
  return new Date(
    Temporal.PlainDateTime.from(start).toZonedDateTime(timeZone).epochMilliseconds,
  ).toISOString();
}

/** A complete desk, or one refusal that lists every gap, with one message for each field. */
export function checkDesk(input: unknown, team: readonly TeamMember[], now: Date): Desk {
  const given = isRecord(input) ? input : {};
  const { data, error } = deskInput.safeParse(given);
  const gaps = [
    ...(error?.issues ?? []).map(({ path, message }) => ({
      // A list of words is one field, whichever of them is wrong.
      field: fieldName(path).replace(/\[\d+\]$/, "") || "desk",
      message,
    })),
    ...peopleGaps(given, team),
    ...scaleGaps(given),
    ...repeatedNames(given),
    ...noteGaps(given, now),
    ...repeatedIds(given, "interests"),
    ...repeatedIds(given, "routes"),
  ];
  if (!data || gaps.length > 0) throw refuse(gaps);

  return {
    ...data,
    costLimit: money(data.costLimit.amount, data.costLimit.currency),
    vetoes: CRITERIA.filter((criterion) => data.vetoes.includes(criterion)),
    interests: data.interests.map((interest) => ({ ...interest, id: interest.id ?? newId("interest", now) })),
    routes: data.routes.map((route) => ({ ...route, id: route.id ?? newId("route", now) })),
    slots: data.slots
      .map(({ start, minutes }) => ({ start: instantOf(start, data.timeZone), minutes }))
      .sort((a, b) => a.start.localeCompare(b.start)),
  };
}
