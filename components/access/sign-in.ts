import { signIn as nextAuthSignIn } from "next-auth/react";
import { UNREACHABLE } from "@/components/tools/call-tool";
import type { Outcome } from "@/lib/auth/outcome";
import type { Actor } from "@/lib/auth/permissions";
import type { Failure, Values } from "@/components/ui/form";

/** Starts a session in this browser. Resolves to what went wrong, or to null. */
export async function signIn(credentials: Values): Promise<Failure | null> {
  // With the server down, next-auth would leave for an error page, and lose what was typed.
  if (!(await fetch("/api/health")).ok) return UNREACHABLE.error;
  const result = await nextAuthSignIn("credentials", { ...credentials, redirect: false });
  if (!result?.ok) return { message: result?.error ?? UNREACHABLE.error.message };
  return null;
}

/** Loads a page afresh. It never settles, so the form stays busy until the page is gone. */
export function leaveFor(path: string): Promise<never> {
  window.location.replace(path);
  return new Promise(() => {});
}

/** Signs in someone who has just joined a storefront. Should that fail, the ledger sends them to the form. */
export async function enterStorefront({ data, error }: Outcome<Actor>, password = ""): Promise<Failure> {
  if (error) return error;
  await signIn({ email: data.email, password, storefrontId: data.storefrontId }).catch(() => null);
  return leaveFor("/");
}
