import { newSecret } from "@/lib/core/secrets";
import type { PrismaClient } from "@/lib/db/generated/client";
import { actorForApiKey } from "./api-keys";
import { changePassword } from "./change-password";
import { acceptInvitation, type InvitationView, viewInvitation } from "./invitations";
import { daysAfter } from "./limits";
import { type Outcome, outcomeOf } from "./outcome";
import type { Actor } from "./permissions";
import { type SignedIn, signIn, switchStorefront, type Viewer, viewerForSession } from "./sessions";
import { completeSetUp, isSetUp, issueSetUpLink, type SetUpState, setUpState } from "./set-up";
import { type Caller, createThrottle } from "./throttle";

export { addPerson } from "./accounts";
export { issueApiKey } from "./api-keys";
export { hashPassword } from "./passwords";

/** Who is calling, and everything that takes a password. The rest of managing people is done by tools. */
export interface Access {
  /** Encrypts session cookies. Made once, and shared by every process on this database. */
  readonly secret: string;
  actorForApiKey(key: string): Promise<Actor | null>;
  viewerForSession(sessionId: string): Promise<Viewer | null>;
  signIn(form: unknown, caller: Caller): Promise<Outcome<SignedIn>>;
  signOut(sessionId: string): Promise<void>;
  switchStorefront(sessionId: string, storefrontId: string): Promise<boolean>;
  changePassword(actor: Actor, form: unknown): Promise<Outcome<null>>;
  /** Whether a real storefront has an admin. */
  isSetUp(): Promise<boolean>;
  /** The path of a new one-time link, or null once set-up is done. */
  issueSetUpLink(): Promise<string | null>;
  setUpState(token: string): Promise<SetUpState>;
  completeSetUp(token: string, form: unknown, caller: Caller): Promise<Outcome<Actor>>;
  viewInvitation(token: string): Promise<InvitationView>;
  acceptInvitation(token: string, form: unknown, caller: Caller): Promise<Outcome<Actor>>;
  /** Deletes what has expired. Nothing depends on it for refusing an expired link or session. */
  sweep(now: Date): Promise<void>;
}

/** For this long after it expires, an invitation's page can still say what became of it. */
const INVITATION_KEPT_DAYS = 30;

export async function createAccess(prisma: PrismaClient, clock = (): Date => new Date()): Promise<Access> {
  await prisma.installation.createMany({
    data: { id: 1, sessionSecret: newSecret("secret") },
    skipDuplicates: true,
  });
  const { sessionSecret: secret } = await prisma.installation.findUniqueOrThrow({ where: { id: 1 } });
  const store = { prisma, throttle: createThrottle(prisma, secret) };

  return {
    secret,
    actorForApiKey: (key) => actorForApiKey(prisma, key),
    viewerForSession: (sessionId) => viewerForSession(prisma, sessionId, clock()),
    signIn: (form, caller) => outcomeOf(() => signIn(store, form, caller, clock())),
    async signOut(sessionId) {
      await prisma.session.deleteMany({ where: { id: sessionId } });
    },
    switchStorefront: (sessionId, storefrontId) => switchStorefront(prisma, sessionId, storefrontId),
    changePassword: (actor, form) => outcomeOf(() => changePassword(store, actor, form, clock())),
    isSetUp: () => isSetUp(prisma),
    issueSetUpLink: () => issueSetUpLink(prisma, clock()),
    setUpState: (token) => setUpState(prisma, token, clock()),
    completeSetUp: (token, form, caller) =>
      outcomeOf(() => completeSetUp(store, token, form, caller, clock())),
    viewInvitation: (token) => viewInvitation(prisma, token, clock()),
    acceptInvitation: (token, form, caller) =>
      outcomeOf(() => acceptInvitation(store, token, form, caller, clock())),
    async sweep(now) {
      await prisma.session.deleteMany({ where: { expiresAt: { lte: now } } });
      await prisma.setUpLink.deleteMany({ where: { expiresAt: { lte: now } } });
      await prisma.invitation.deleteMany({
        where: { expiresAt: { lte: daysAfter(now, -INVITATION_KEPT_DAYS) } },
      });
      await prisma.passwordAttempt.deleteMany({ where: { expire: { lte: now } } });
    },
  };
}
