import { expect, test } from "vitest";
import type { Access } from "@/lib/auth/access";
import { newEmail, PASSWORD, stranger } from "@/lib/auth/access.fixture";
import { ATTEMPTS_PER_EMAIL, daysAfter } from "@/lib/auth/limits";
import { testTeam } from "./people.fixture";

const accept = (access: Access, token: string, form = {}) =>
  access.acceptInvitation(token, { name: "Ben Okafor", password: PASSWORD, ...form }, stranger());

test("a link admits the invited email in the invited role, whatever the form says", async () => {
  const { access, storefront, admin, run, invite, signIn } = await testTeam();
  const email = newEmail();
  const { token } = await invite(email.toUpperCase(), { role: "viewer" });
  expect(JSON.stringify(await storefront.scope.db.invitation.findMany())).not.toContain(token);
  expect((await run(admin, "list_people", {})).invitations).toMatchObject([{ email, invitedBy: admin.name }]);
  expect(await access.viewInvitation(token)).toMatchObject({ state: "open", email, hasAccount: false });

  expect((await accept(access, token, { password: "short" })).error?.field).toBe("password");
  await accept(access, token, { email: newEmail(), role: "admin" });
  expect(await access.viewerForSession(await signIn({ email }))).toMatchObject({
    name: "Ben Okafor",
    role: "viewer",
    storefrontId: storefront.id,
  });
  expect(await access.viewInvitation(token)).toEqual({ state: "used" });
  expect(await run(admin, "list_people", {})).toMatchObject({ people: [{}, { email }], invitations: [] });
  await expect(invite(email)).rejects.toMatchObject({ options: { reason: "already_member" } });
});

test("a link works once, even when opened several times at once", async () => {
  const { access, storefront, invite } = await testTeam();
  const { token } = await invite(newEmail());
  const outcomes = await Promise.all([1, 2, 3].map(() => accept(access, token)));
  expect(outcomes.map(({ error }) => error?.code ?? "ok").sort()).toEqual(["NOT_FOUND", "NOT_FOUND", "ok"]);
  expect(await storefront.scope.db.auditEntry.count({ where: { action: "accept_invitation" } })).toBe(1);
});

test("a link expires after a week, and is forgotten a month later", async () => {
  const { access, clock, admin, run, invite } = await testTeam();
  const { token } = await invite(newEmail());
  clock.now = daysAfter(clock.now, 7);
  await access.sweep(clock.now);
  expect(await access.viewInvitation(token)).toEqual({ state: "expired" });
  expect((await accept(access, token)).error?.code).toBe("NOT_FOUND");
  expect((await run(admin, "list_people", {})).invitations).toEqual([]);
  await access.sweep(daysAfter(clock.now, 30));
  expect(await access.viewInvitation(token)).toEqual({ state: "unknown" });
});

test("a link dies when revoked or replaced, and with its inviter's admin role", async () => {
  const { access, storefront, admin, run, invite } = await testTeam();
  const [demoted, removed] = [await storefront.add("admin"), await storefront.add("admin")];
  const email = newEmail();
  const revoked = await invite(newEmail());
  const dead = [
    revoked,
    await invite(email),
    await invite(newEmail(), { by: demoted }),
    await invite(newEmail(), { by: removed }),
  ];
  const replacement = await invite(email);
  await run(admin, "revoke_invitation", { invitationId: revoked.invitationId });
  await run(admin, "change_role", { personId: demoted.personId, role: "seller" });
  await run(admin, "change_role", { personId: demoted.personId, role: "admin" });
  await run(admin, "remove_person", { personId: removed.personId });

  for (const { token } of dead) {
    expect(await access.viewInvitation(token)).toEqual({ state: "revoked" });
    expect((await accept(access, token)).error?.code).toBe("NOT_FOUND");
  }
  expect((await access.viewInvitation(replacement.token)).state).toBe("open");
});

test("an admin who is being demoted cannot leave a link behind", async () => {
  const { storefront, admin, run, invite } = await testTeam();
  const leaving = await storefront.add("admin");
  await Promise.allSettled([
    run(admin, "change_role", { personId: leaving.personId, role: "viewer" }),
    ...[1, 2, 3, 4].map(() => invite(newEmail(), { by: leaving })),
  ]);
  expect((await run(admin, "list_people", {})).invitations).toEqual([]);
});

test("an existing account joins with its own password, which the link cannot change", async () => {
  const { access, storefront, addStorefront, invite, signIn } = await testTeam();
  const person = await (await addStorefront()).add("admin");
  const { token } = await invite(person.email);
  expect(await access.viewInvitation(token)).toMatchObject({ hasAccount: true });
  expect((await accept(access, token, { password: "a new password" })).error?.code).toBe("UNAUTHORIZED");
  await accept(access, token);

  const viewerIn = async (storefrontId: string) =>
    access.viewerForSession(await signIn(person, { storefrontId }));
  expect(await viewerIn(storefront.id)).toMatchObject({
    personId: person.personId,
    name: person.name,
    role: "seller",
  });
  expect(await viewerIn(person.storefrontId)).toMatchObject({ role: "admin" });
});

test("a link is no way around the limit on guesses", async () => {
  const { access, addStorefront, invite } = await testTeam();
  const { token } = await invite((await (await addStorefront()).add("admin")).email);
  for (let guess = 0; guess < ATTEMPTS_PER_EMAIL.points; guess++)
    await accept(access, token, { password: "a guess" });
  expect((await accept(access, token)).error?.code).toBe("RATE_LIMITED");
});

test("a removed person can be invited again, and their old session and key stay dead", async () => {
  const { access, storefront, admin, run, invite, signIn } = await testTeam();
  const seller = await storefront.add("seller");
  const session = await signIn(seller);
  const { key } = await run(seller, "create_api_key", { name: "Reports" });
  await run(admin, "remove_person", { personId: seller.personId });

  const password = "a new password";
  await accept(access, (await invite(seller.email)).token, { password });
  expect(await access.viewerForSession(await signIn(seller, { password }))).toMatchObject({
    email: seller.email,
  });
  expect(await access.viewerForSession(session)).toBeNull();
  expect(await access.actorForApiKey(key!)).toBeNull();
});
