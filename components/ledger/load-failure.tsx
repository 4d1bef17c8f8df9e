import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Loaded } from "./view/use-loaded";

interface LoadFailureProps {
  what: string;
  source: Pick<Loaded<unknown>, "data" | "error" | "loading" | "reload">;
  className?: string;
}

export function LoadFailure({ what, source, className }: LoadFailureProps): ReactNode {
  const { data, error, loading, reload } = source;
  if (!error) return null;
  // Loading the page again leads through sign-in and back to this view.
  const signedOut = error.code === "UNAUTHORIZED";
  return (
    <Notice
      tone="negative"
      className={className}
      action={
        <Button size="sm" aria-disabled={loading} onClick={signedOut ? () => location.reload() : reload}>
          {signedOut ? "Sign in" : "Try again"}
        </Button>
      }
    >
      The {what} could not be loaded{data ? ", so these are the earlier ones" : ""}. {error.message}
    </Notice>
  );
}
