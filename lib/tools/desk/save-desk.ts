import { z } from "zod";
import { canonicalJson } from "@/lib/core/canonical";
import { Refusal } from "@/lib/core/errors";
import { checkDesk } from "@/lib/requests/set-up/check-desk";
import { deskInput } from "@/lib/requests/set-up/desk-input";
import { readSavedDesk } from "@/lib/requests/set-up/read-desk";
import { readTeam } from "@/lib/requests/set-up/team";
import { judgeOpenAgain } from "@/lib/requests/store/judge-again";
import { lockPeople } from "@/lib/tools/people/memberships";
import { defineUseCase } from "@/lib/tools/use-case";
import { maySetUp } from "./access";
import { deskOutput } from "./shapes";

const { type, properties, required } = z.toJSONSchema(deskInput, { io: "input" });

export const saveRequestDesk = defineUseCase({
  description:
    "Confirms the requests desk's settings as a new version, and judges its open requests again. For admins and the desk's owner. An incomplete desk is refused once, with every gap in `details.gaps`.",
  permission: "sell",
  input: z.strictObject({
    expectedVersion: z.int().min(0).default(0).describe("The version that you read, or 0 for the first"),
    // Described here and checked in `run`, because the registry would report only the first gap.
    desk: z.unknown().meta({ type, properties, required }),
  }),
  output: z.object({
    storefrontId: z.string(),
    version: z.int(),
    changed: z.boolean().describe("False when the settings were already these"),
    newOwner: z.string().nullable().describe("Their name, if this version gives the desk to someone"),
  }),
  write: {
    audit: (_, { storefrontId, version, changed, newOwner }) => ({
      subjectId: storefrontId,
      details: { version, changed, newOwner },
    }),
  },
  async run(context, input) {
    const { scope, actor, now } = context;
    const { db, storefrontId } = scope;
    await lockPeople(context, "sell");
    const saved = await readSavedDesk(scope);
    if (!maySetUp(actor, saved?.desk)) {
      throw new Refusal("FORBIDDEN", "Only an admin or the desk’s owner can set the desk up.");
    }
    const team = await readTeam(scope);
    const desk = checkDesk(input.desk, team, now);
    const current = saved?.version ?? 0;
    if (input.expectedVersion !== current) {
      throw new Refusal("CONFLICT", `The desk is now at version ${current}. Read it, then save again.`, {
        field: "expectedVersion",
        reason: "stale_version",
      });
    }
    if (saved && canonicalJson(saved.desk) === canonicalJson(desk)) {
      return { storefrontId, version: current, changed: false, newOwner: null };
    }

    const version = current + 1;
    await db.deskVersion.create({
      data: {
        storefrontId,
        version,
        settings: deskOutput.parse(desk),
        savedByName: actor.name,
        savedAt: now,
      },
    });
    const newOwner = team.find(({ id }) => id === desk.ownerId && id !== saved?.desk.ownerId);
    // One person's appointments are neither another's business nor their free time.
    if (newOwner) await db.deskCalendar.deleteMany();
    await judgeOpenAgain(context);
    return { storefrontId, version, changed: true, newOwner: newOwner?.name ?? null };
  },
});
