import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { sha256 } from "@/lib/core/secrets";
import type { Invitation, PrismaClient } from "@/lib/db/generated/client";
import { audit, claimAccount, join, type Store } from "./accounts";
import { parseForm, passwordInput } from "./fields";
import type { Actor, Role } from "./permissions";
import type { Caller } from "./throttle";

export interface OpenInvitation {
  state: "open";
  email: string;
  role: Role;
  inviterName: string;
  storefrontName: string;
  hasAccount: boolean;
}

export type InvitationView = OpenInvitation | { state: "used" | "revoked" | "expired" | "unknown" };

const acceptForm = z.object({ name: z.string().optional(), password: passwordInput });

/** What the holder of a link may know. A link that no longer works tells only why. */
export async function viewInvitation(
  prisma: PrismaClient,
  token: string,
  now: Date,
): Promise<InvitationView> {
  const invitation = await prisma.invitation.findUnique({
    where: { tokenHash: sha256(token) },
    include: { storefront: { select: { name: true } } },
  });
  if (!invitation) return { state: "unknown" };
  const state = stateAt(invitation, now);
  if (state !== "open") return { state };
  const { email, role, inviterName, storefront } = invitation;
  const hasAccount = (await prisma.person.count({ where: { email } })) > 0;
  return { state, email, role, inviterName, storefrontName: storefront.name, hasAccount };
}

export async function acceptInvitation(
  store: Store,
  token: string,
  form: unknown,
  caller: Caller,
  now: Date,
): Promise<Actor> {
  const closed = new Refusal("NOT_FOUND", "This invitation no longer works. Ask an admin for a new one.");
  const invitation = await store.prisma.invitation.findUnique({ where: { tokenHash: sha256(token) } });
  if (!invitation || stateAt(invitation, now) !== "open") throw closed;
  const { storefrontId, id, email, role } = invitation;
  const account = await claimAccount(store, { ...parseForm(acceptForm, form), email }, caller);

  return store.prisma.$transaction(async (db) => {
    // The people tools take this lock too, so nobody is invited again in the moment that they join.
    await db.$queryRaw`SELECT 1 FROM storefront WHERE id = ${storefrontId} FOR NO KEY UPDATE`;
    const { count } = await db.invitation.updateMany({
      where: { storefrontId, id, state: "open" },
      data: { state: "used" },
    });
    if (count === 0) throw closed;
    const actor = await join(db, account, { storefrontId, role }, now);
    await audit(db, actor, { action: "accept_invitation", subjectId: id, details: { role } }, now);
    return actor;
  });
}

function stateAt({ state, expiresAt }: Invitation, now: Date): Invitation["state"] | "expired" {
  return state === "open" && expiresAt <= now ? "expired" : state;
}
