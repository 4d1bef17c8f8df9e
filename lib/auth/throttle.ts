import { createHmac } from "node:crypto";
import { RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "@/lib/core/errors";
import { sha256 } from "@/lib/core/secrets";
import type { Person, PrismaClient } from "@/lib/db/generated/client";
import { ATTEMPTS_PER_ADDRESS, ATTEMPTS_PER_EMAIL } from "./limits";
import { verifyPassword } from "./passwords";

export interface Caller {
  /** The other end of the connection. Never from a forwarded-for header, which anyone can write. */
  address: string;
  /** From a cookie that an earlier sign-in left in this browser. */
  browserMark?: string | undefined;
}

export interface Throttle {
  /** The account, if this is its password. A wrong one counts, and too many are refused unchecked. */
  authenticate(email: string, password: string, caller: Caller | "signed_in"): Promise<Person | null>;
  browserMark(personId: string): string;
}

/**
 * A person's own browsers, and their signed-in sessions, are counted apart from everyone else's
 * tries at that email. So a stranger who uses up the allowance cannot lock them out.
 */
export function createThrottle(prisma: PrismaClient, secret: string): Throttle {
  const store = { storeClient: prisma, tableName: "passwordAttempt", clearExpiredByTimeout: false };
  const byEmail = new RateLimiterPrisma({ ...store, ...ATTEMPTS_PER_EMAIL, keyPrefix: "email" });
  const byAddress = new RateLimiterPrisma({ ...store, ...ATTEMPTS_PER_ADDRESS, keyPrefix: "address" });
  const sign = (text: string): string => createHmac("sha256", secret).update(text).digest("base64url");
  const browserMark = (personId: string): string => sign(`browser ${personId}`);

  function standingOf(caller: Caller | "signed_in", person: Person | null): string {
    if (caller === "signed_in") return caller;
    // Compared as digests, so that the time taken gives no part of the mark away.
    const known = person && sha256(caller.browserMark ?? "") === sha256(browserMark(person.id));
    return known ? "known" : "stranger";
  }

  async function authenticate(
    email: string,
    password: string,
    caller: Caller | "signed_in",
  ): Promise<Person | null> {
    const person = await prisma.person.findUnique({ where: { email } });
    const standing = standingOf(caller, person);
    const address = caller !== "signed_in" && standing === "stranger" ? caller.address : null;
    const key = sign(`${standing} ${email}`);
    // Counted before the check, so that simultaneous guesses cannot all slip under the limit.
    if (address !== null) await byAddress.consume(address).catch(refuse);
    await byEmail.consume(key).catch(refuse);
    if (!(await verifyPassword(password, person?.passwordHash))) return null;
    await byEmail.delete(key);
    if (address !== null) await byAddress.reward(address);
    return person;
  }

  return { authenticate, browserMark };
}

function refuse(cause: unknown): never {
  if (!(cause instanceof RateLimiterRes)) throw cause;
  const retryAfterSeconds = Math.max(1, Math.ceil(cause.msBeforeNext / 1000));
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  throw new Refusal("RATE_LIMITED", `Too many attempts. Try again in ${wait}.`, { retryAfterSeconds });
}
