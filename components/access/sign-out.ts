import { mayLeave } from "@/components/composer/unsaved";
import { toastError } from "@/components/shell/toasts";
import { clearDrafts } from "@/components/ui/use-draft";
import { SIGN_IN_PATH } from "@/lib/auth/paths";

/** Ends the session on the server, then leaves with a full load, so that no page stays in memory. */
export async function signOut(): Promise<void> {
  if (!mayLeave()) return;
  try {
    // Loaded on demand, to keep it out of every page's script.
    const nextAuth = await import("next-auth/react");
    await nextAuth.signOut({ redirect: false });
    clearDrafts();
    window.location.assign(SIGN_IN_PATH);
  } catch {
    await toastError("You are still signed in: the server cannot be reached.");
  }
}
