"use client";

import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function PageFailure({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <EmptyState
      as="h1"
      icon={CircleAlert}
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Try again</Button>}
    >
      <p>Nothing that you saved is lost. If it happens again, the server’s log has the cause.</p>
      {error.digest && <p className="mt-2 text-xs text-faint">Look in the log for {error.digest}.</p>}
    </EmptyState>
  );
}
