import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** The browser's own select, which is the best one on a phone. `className` sizes it. */
export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return (
    <span className={clsx("relative inline-grid", className)}>
      <select className="control h-8 w-full min-w-0 appearance-none truncate pr-7" {...props} />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-2.25 right-2 size-3.5 text-faint"
      />
    </span>
  );
}
