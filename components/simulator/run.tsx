"use client";

import { clsx } from "clsx";
import { LoaderCircle, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Envelope } from "@/lib/tools/call-tool";

interface RunProps<Request, Data> {
  request: Request;
  load: (request: Request) => Promise<Envelope<Data>>;
  waiting: string;
  children: (data: Data) => ReactNode;
}

const NOT_ASKED = { key: "", data: null, error: null };
/** Failures that the same request may get past. */
const PASSING = ["SERVICE_UNAVAILABLE", "INTERNAL_ERROR", "RATE_LIMITED", "UNAUTHORIZED"];

/** Calls a tool when it appears and when its request changes. The last result stays until the next arrives. */
export function Run<Request, Data>({ request, load, waiting, children }: RunProps<Request, Data>): ReactNode {
  const { data, error, loading, reload } = useLoaded<Request, Data>(request, load, NOT_ASKED);
  if (error && !loading) {
    const retry = PASSING.includes(error.code) && (
      <Button onClick={reload}>
        <RotateCw aria-hidden />
        Try again
      </Button>
    );
    return (
      <Notice tone="negative" action={retry}>
        {error.message.replace(/^[\w.[\]]+: /, "")}
      </Notice>
    );
  }
  if (!data) {
    return (
      <p role="status" className="flex items-center gap-2 py-6 text-muted">
        <LoaderCircle aria-hidden className="size-4 animate-spin" />
        {waiting}
      </p>
    );
  }
  return (
    <div
      aria-busy={loading}
      className={clsx("min-w-0 empty:hidden transition-opacity", loading && "opacity-60 delay-200")}
    >
      {children(data)}
    </div>
  );
}
