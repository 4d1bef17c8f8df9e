import { can, type Permission, type Role } from "@/lib/auth/permissions";
import { notFound, Refusal } from "@/lib/core/errors";
import { type Scope, sql, STOREFRONT } from "@/lib/db/scope";
import type { Context } from "@/lib/tools/use-case";

/**
 * Makes changes to a storefront's people take turns. The caller's role is read again afterwards,
 * because the change that went first may have taken it away.
 */
export async function lockPeople(
  { scope, actor }: Pick<Context, "scope" | "actor">,
  permission: Permission,
): Promise<void> {
  await scope.query(sql`SELECT 1 FROM storefront WHERE id = ${STOREFRONT} FOR NO KEY UPDATE`);
  const own = await scope.db.membership.findFirst({ where: { personId: actor.personId } });
  if (!own || !can(own.role, permission)) throw new Refusal("FORBIDDEN", "Your role no longer allows this.");
}

export async function findMember(scope: Scope, personId: string): Promise<{ role: Role; email: string }> {
  const member = await scope.db.membership.findFirst({
    where: { personId },
    select: { role: true, person: { select: { email: true } } },
  });
  if (!member) throw notFound("person");
  return { role: member.role, email: member.person.email };
}

/** Another admin must remain, and the links that this one handed out stop working. Needs `lockPeople`. */
export async function retireAdmin(scope: Scope, personId: string): Promise<void> {
  if ((await scope.db.membership.count({ where: { role: "admin", personId: { not: personId } } })) === 0) {
    throw new Refusal("CONFLICT", "A storefront needs an admin. Make someone else an admin first.", {
      reason: "last_admin",
    });
  }
  await scope.db.invitation.updateMany({
    where: { inviterId: personId, state: "open" },
    data: { state: "revoked" },
  });
}
