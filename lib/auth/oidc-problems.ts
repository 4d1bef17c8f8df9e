/** Why single sign-on let nobody in. The key travels in the address, so a link cannot put words on the page. */
export const OIDC_PROBLEMS = {
  not_invited: "That account has not been invited here, or its invitation has ended. Ask an admin for one.",
  unverified: "Your provider did not confirm your email address. Verify it there, or ask an admin.",
  other_email: "That invitation is for another email address. Open its link again and choose that account.",
  other_identity:
    "That email belongs to another account at your provider. Ask an admin to remove it here, then invite you.",
  needs_password: "Your account has a password. Open the invitation’s link again and enter it to join.",
  failed: "Signing in did not finish. Try again, and tell an admin if it keeps happening.",
};

export type OidcProblem = keyof typeof OIDC_PROBLEMS;

export function describeProblem(code: string): string {
  return OIDC_PROBLEMS[Object.hasOwn(OIDC_PROBLEMS, code) ? (code as OidcProblem) : "failed"];
}
