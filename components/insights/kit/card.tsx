import { clsx } from "clsx";
import { type ReactNode, Suspense } from "react";
import { About } from "@/components/ui/about";
import { type MetricName, METRICS } from "@/lib/ledger/metrics/definitions";
import { type AttributeName, DIMENSIONS } from "@/lib/ledger/metrics/dimension-list";
import { NotLoaded } from "../view/figures";
import { Failure } from "./failure";

type Draw = () => Promise<ReactNode>;

interface CardProps {
  title: string;
  lead: string;
  /** What its explanation covers. */
  metrics: MetricName[];
  dimension?: AttributeName;
  actions?: ReactNode;
  className?: string;
  draw: Draw;
}

/** One question and its answer. Each card loads, and fails, on its own. */
export function Card({ title, lead, metrics, dimension, actions, className, draw }: CardProps): ReactNode {
  const terms = [...metrics.map((name) => METRICS[name]), ...(dimension ? [DIMENSIONS[dimension]] : [])];
  return (
    <section aria-label={title} className={clsx("card flex min-w-0 flex-col gap-3 p-4 sm:px-5", className)}>
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-56">
          <div className="flex items-center gap-0.5">
            <h2 className="text-base font-medium">{title}</h2>
            <About name={title} terms={terms.map(({ label, explanation }) => ({ label, explanation }))} />
          </div>
          <p className="text-xs text-faint">{lead}</p>
        </div>
        {actions}
      </div>
      <Suspense fallback={<Skeleton />}>
        <Drawn draw={draw} />
      </Suspense>
    </section>
  );
}

async function Drawn({ draw }: { draw: Draw }): Promise<ReactNode> {
  try {
    return await draw();
  } catch (error) {
    if (error instanceof NotLoaded) return <Failure what="figures" error={error.refusal} />;
    throw error;
  }
}

/** A page's figures. They fade while a link inside `group/figures` is fetching the next ones. */
export function Figures({ draw }: { draw: Draw }): ReactNode {
  return (
    <div className="transition-opacity group-has-data-pending/figures:opacity-60 group-has-data-pending/figures:delay-200">
      <Suspense fallback={<Skeleton />}>
        <Drawn draw={draw} />
      </Suspense>
    </div>
  );
}

function Skeleton(): ReactNode {
  return <div role="status" aria-label="Loading" className="h-52 animate-pulse rounded-md bg-subtle" />;
}

/** Stands where a chart would, when there is nothing to draw. */
export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return <p className="grid min-h-24 flex-1 place-items-center px-4 text-center text-faint">{children}</p>;
}
