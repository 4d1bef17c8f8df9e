import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { newSecret, sha256 } from "@/lib/core/secrets";
import type { Prisma } from "@/lib/db/generated/client";
import { currencyInput } from "@/lib/money/schema";
import { audit, claimAccount, join, type Store } from "./accounts";
import { emailInput, nameInput, parseForm, passwordInput, timeZoneInput } from "./fields";
import { daysAfter, SET_UP_LINK_DAYS } from "./limits";
import type { Actor } from "./permissions";
import type { Caller } from "./throttle";

type Database = Prisma.TransactionClient;

export type SetUpState = "open" | "done" | "unknown";

const RESERVED_SLUG = "sample";

const setUpForm = z.object({
  name: nameInput,
  email: emailInput,
  password: passwordInput,
  storefrontName: nameInput,
  timeZone: timeZoneInput,
  currency: currencyInput,
});

export async function issueSetUpLink(db: Database, now: Date): Promise<string | null> {
  if (await isSetUp(db)) return null;
  const token = newSecret("setup");
  await db.setUpLink.create({
    data: { tokenHash: sha256(token), expiresAt: daysAfter(now, SET_UP_LINK_DAYS) },
  });
  return `/set-up/${token}`;
}

export async function setUpState(db: Database, token: string, now: Date): Promise<SetUpState> {
  if (await isSetUp(db)) return "done";
  const links = await db.setUpLink.count({ where: { tokenHash: sha256(token), expiresAt: { gt: now } } });
  return links > 0 ? "open" : "unknown";
}

/** Makes the first real storefront and its admin. */
export async function completeSetUp(
  store: Store,
  token: string,
  form: unknown,
  caller: Caller,
  now: Date,
): Promise<Actor> {
  await requireOpen(store.prisma, token, now);
  const { storefrontName: name, timeZone, currency, ...person } = parseForm(setUpForm, form);
  const account = await claimAccount(store, person, caller);

  return store.prisma.$transaction(async (db) => {
    // Each process prints its own link, so the lock is on the installation and not on the link.
    await db.$queryRaw`SELECT 1 FROM installation FOR UPDATE`;
    await requireOpen(db, token, now);
    await db.setUpLink.deleteMany();
    const storefrontId = newId("storefront", now);
    const slug = await freeSlug(db, name);
    await db.storefront.create({
      data: { id: storefrontId, slug, name, timeZone, currency, publisherDomains: [], createdAt: now },
    });
    const actor = await join(db, account, { storefrontId, role: "admin" }, now);
    await audit(db, actor, { action: "set_up", subjectId: storefrontId }, now);
    // The owner can look around the sample, and delete it.
    const samples = await db.storefront.findMany({ where: { isSample: true }, select: { id: true } });
    await db.membership.createMany({
      data: samples.map(({ id }) => ({
        storefrontId: id,
        personId: actor.personId,
        role: "admin",
        createdAt: now,
      })),
      skipDuplicates: true,
    });
    return actor;
  });
}

export async function isSetUp(db: Database): Promise<boolean> {
  return (
    (await db.membership.count({ where: { role: "admin", storefront: { isSample: false } }, take: 1 })) > 0
  );
}

async function requireOpen(db: Database, token: string, now: Date): Promise<void> {
  const state = await setUpState(db, token, now);
  if (state === "done") throw new Refusal("CONFLICT", "Set-up is already done. Sign in instead.");
  if (state === "unknown")
    throw new Refusal("NOT_FOUND", "This link does not work. Restart the server for a new one.");
}

/** The storefront's name in its AdCP address. */
async function freeSlug(db: Database, name: string): Promise<string> {
  const unaccented = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = unaccented
    .toLowerCase()
    .slice(0, 40)
    .match(/[a-z0-9]+/g);
  const base = words?.join("-") ?? "storefront";
  const similar = await db.storefront.findMany({
    where: { slug: { startsWith: base } },
    select: { slug: true },
  });
  const taken = new Set([RESERVED_SLUG, ...similar.map(({ slug }) => slug)]);
  let slug = base;
  for (let suffix = 2; taken.has(slug); suffix++) slug = `${base}-${suffix}`;
  return slug;
}
