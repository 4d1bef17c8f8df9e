"use client";

import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";

// A trip from a pass to what fed it, and back. It lasts as long as the page's script, so a reload forgets it.
const trip = { from: null as string | null, passIsStale: false };

export function OwnerLink(props: ComponentProps<typeof Link>): ReactNode {
  const leave = (): void => {
    trip.from = location.pathname + location.search;
    trip.passIsStale = true;
  };
  return <Link {...props} prefetch={false} onNavigate={leave} />;
}

/** On the owner's pages, when a chip led there. */
export function BackToPass(): ReactNode {
  const [from] = useState(trip.from);
  useEffect(() => {
    trip.from = null;
  }, []);
  if (!from) return null;
  return (
    <Link
      href={from}
      prefetch={false}
      onNavigate={() => (trip.passIsStale = false)}
      className="inline-flex h-7 items-center gap-1.5 justify-self-start rounded text-muted hover:text-ink"
    >
      <ArrowLeft aria-hidden className="size-3.5" />
      Back to the pass
    </Link>
  );
}

/** The browser's Back button shows the pass as it was left, which is before the edit. */
export function FreshOnReturn(): null {
  const router = useRouter();
  useEffect(() => {
    if (trip.passIsStale) router.refresh();
    trip.passIsStale = false;
  }, [router]);
  return null;
}
