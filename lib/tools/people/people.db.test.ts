import { describe, expect, test } from "vitest";
import { newEmail, PASSWORD, stranger } from "@/lib/auth/access.fixture";
import { API_KEYS_PER_PERSON_MAX } from "@/lib/auth/limits";
import type { Actor } from "@/lib/auth/permissions";
import { testTeam } from "./people.fixture";

describe("roles and removal", () => {
  test("a new role applies to the next request, by session and by key", async () => {
    const { access, storefront, admin, run, signIn } = await testTeam();
    const seller = await storefront.add("seller");
    const session = await signIn(seller);
    const { key } = await run(seller, "create_api_key", { name: "Reports" });
    await run(admin, "change_role", { personId: seller.personId, role: "viewer" });
    expect((await access.viewerForSession(session))?.role).toBe("viewer");
    expect(await access.actorForApiKey(key!)).toEqual({ ...seller, role: "viewer" });
  });

  test("removal ends a person's access here and nowhere else", async () => {
    const { access, storefront, addStorefront, admin, run, invite, signIn } = await testTeam();
    const elsewhere = await (await addStorefront()).add("seller");
    await access.acceptInvitation((await invite(elsewhere.email)).token, { password: PASSWORD }, stranger());
    const credentialsOf = async (actor: Actor) => {
      const session = await signIn(actor, { storefrontId: actor.storefrontId });
      const { key } = await run(actor, "create_api_key", { name: "Reports" });
      return () => Promise.all([access.viewerForSession(session), access.actorForApiKey(key!)]);
    };
    const here = await credentialsOf({ ...elsewhere, storefrontId: storefront.id });
    const there = await credentialsOf(elsewhere);

    await run(admin, "remove_person", { personId: elsewhere.personId });
    expect(await here()).toEqual([null, null]);
    expect(await there()).toMatchObject([elsewhere, elsewhere]);
  });

  test("the last admin can be neither removed nor demoted", async () => {
    const { storefront, admin, run } = await testTeam();
    await storefront.add("seller");
    const { personId } = admin;
    const lastAdmin = { code: "CONFLICT", options: { reason: "last_admin" } };
    await expect(run(admin, "remove_person", { personId })).rejects.toMatchObject(lastAdmin);
    await expect(run(admin, "change_role", { personId, role: "seller" })).rejects.toMatchObject(lastAdmin);
  });

  test.each(["each other", "themselves"])(
    "two admins who act on %s at once leave one admin",
    async (whom) => {
      const { addStorefront, run } = await testTeam();
      for (let round = 0; round < 10; round++) {
        const { add, scope } = await addStorefront();
        const [ana, ben] = [await add("admin"), await add("admin")];
        const [anasTarget, bensTarget] = whom === "themselves" ? [ana, ben] : [ben, ana];
        await Promise.allSettled([
          run(ana, "remove_person", { personId: anasTarget.personId }),
          run(ben, "change_role", { personId: bensTarget.personId, role: "viewer" }),
        ]);
        expect(await scope.db.membership.count({ where: { role: "admin" } })).toBe(1);
      }
    },
  );

  test("another storefront's people, invitations and keys are neither listed nor found", async () => {
    const { access, storefront, addStorefront, admin, run, invite } = await testTeam();
    const { personId } = await storefront.add("seller");
    const { invitationId, token } = await invite(newEmail());
    const { keyId, key } = await run(admin, "create_api_key", { name: "Reports" });
    const outsider = await (await addStorefront()).add("admin");

    const missing = { code: "NOT_FOUND" };
    await expect(run(outsider, "change_role", { personId, role: "admin" })).rejects.toMatchObject(missing);
    await expect(run(outsider, "remove_person", { personId })).rejects.toMatchObject(missing);
    await expect(run(outsider, "revoke_invitation", { invitationId })).rejects.toMatchObject(missing);
    await expect(run(outsider, "revoke_api_key", { keyId })).rejects.toMatchObject(missing);
    expect(await run(outsider, "list_people", {})).toMatchObject({
      people: [{ id: outsider.personId }],
      invitations: [],
    });
    expect((await run(outsider, "list_api_keys", {})).keys).toEqual([]);
    expect((await access.viewInvitation(token)).state).toBe("open");
    expect(await access.actorForApiKey(key!)).toEqual(admin);
  });
});

describe("API keys", () => {
  test("are stored hashed, and stop working when revoked", async () => {
    const { access, storefront, run } = await testTeam();
    const viewer = await storefront.add("viewer");
    const { keyId, key } = await run(viewer, "create_api_key", { name: "Reports" });
    expect(JSON.stringify(await storefront.scope.db.apiKey.findMany())).not.toContain(key);
    expect(await access.actorForApiKey(key!)).toEqual(viewer);
    expect(await access.actorForApiKey(`${key}x`)).toBeNull();
    await run(viewer, "revoke_api_key", { keyId });
    expect(await access.actorForApiKey(key!)).toBeNull();
  });

  test("are seen and revoked only by their owner and by admins", async () => {
    const { storefront, admin, run } = await testTeam();
    const [owner, colleague] = [await storefront.add("viewer"), await storefront.add("seller")];
    const { keyId, key } = await run(owner, "create_api_key", { name: "Reports" });
    const listed = async (actor: Actor) => (await run(actor, "list_api_keys", {})).keys;

    expect(await listed(owner)).toMatchObject([
      { id: keyId, ending: key!.slice(-4), personName: owner.name },
    ]);
    expect(await listed(admin)).toEqual(await listed(owner));
    expect(await listed(colleague)).toEqual([]);
    await expect(run(colleague, "revoke_api_key", { keyId })).rejects.toMatchObject({ code: "NOT_FOUND" });
    await run(admin, "revoke_api_key", { keyId });
    expect(await listed(owner)).toEqual([]);
  });

  test("are limited in number", async () => {
    const { admin, run } = await testTeam();
    const create = () => run(admin, "create_api_key", { name: "Reports" });
    for (let count = 0; count < API_KEYS_PER_PERSON_MAX; count++) await create();
    await expect(create()).rejects.toMatchObject({ options: { reason: "too_many_keys" } });
  });
});
