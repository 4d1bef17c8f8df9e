import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { readCalendar } from "@/lib/requests/calendar/read-calendar";
import type { Desk } from "@/lib/requests/desk";
import { readSavedDesk } from "@/lib/requests/set-up/read-desk";
import { judgeOpenAgain } from "@/lib/requests/store/judge-again";
import { UPLOAD_LIMIT, uploadInput } from "@/lib/tools/import/upload";
import { lockPeople } from "@/lib/tools/people/memberships";
import { type Context, defineUseCase, type Work } from "@/lib/tools/use-case";

const output = z.object({ storefrontId: z.string() });
type Output = z.infer<typeof output>;

const audit = (_: unknown, { storefrontId }: Output): { subjectId: string } => ({ subjectId: storefrontId });

async function ownDesk({ scope, actor }: Context): Promise<Desk> {
  const saved = await readSavedDesk(scope);
  if (!saved) throw notFound("desk");
  if (saved.desk.ownerId !== actor.personId) {
    throw new Refusal("FORBIDDEN", "Only the desk’s owner can change its calendar.");
  }
  return saved.desk;
}

async function changeCalendar(context: Context, change: () => Promise<unknown>): Promise<Output> {
  await lockPeople(context, "sell");
  await ownDesk(context);
  await change();
  await judgeOpenAgain(context);
  return { storefrontId: context.scope.storefrontId };
}

async function prepare(before: Context, { file }: { file: string }): Promise<Work<Output>> {
  const { timeZone } = await ownDesk(before);
  const calendar = await readCalendar(Buffer.from(file, "base64"), { timeZone, now: before.now });
  const row = { calendar, timeZone, loadedAt: before.now };
  return (context) => {
    const { db, storefrontId } = context.scope;
    return changeCalendar(context, () =>
      db.deskCalendar.upsert({ where: { storefrontId }, create: { storefrontId, ...row }, update: row }),
    );
  };
}

export const saveDeskCalendar = defineUseCase({
  description:
    "Replaces the calendar that requests' dates are checked against, from an .ics file in base64. For the desk's owner.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input: uploadInput.pick({ file: true }),
  output,
  write: { audit, prepare },
  run: async (context, input) => (await prepare(context, input))(context),
});

export const removeDeskCalendar = defineUseCase({
  description: "Removes the desk's calendar, after which dates are not checked. For the desk's owner.",
  permission: "sell",
  input: z.strictObject({}),
  output,
  write: { audit },
  run: (context) => changeCalendar(context, () => context.scope.db.deskCalendar.deleteMany()),
});
