"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const CHECK_EVERY_MS = 5_000;

/** Past a hold's deadline, reads the page again until it no longer shows the hold as waiting. */
export function RefreshWhenDue({ dueAt }: { dueAt: string }): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => {
      // A refresh with no connection would replace the page with the browser's error.
      if (Date.now() > Date.parse(dueAt) && navigator.onLine && !document.hidden) router.refresh();
    }, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [router, dueAt]);
  return null;
}
