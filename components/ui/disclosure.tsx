import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export function Disclosure({
  summary,
  children,
  ...props
}: ComponentProps<"details"> & { summary: ReactNode }): ReactNode {
  return (
    <details {...props}>
      <summary className="flex list-none items-center gap-1.5 rounded py-1 font-medium text-muted hover:text-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight
          aria-hidden
          className="size-3.5 shrink-0 transition-transform [[open]>summary>&]:rotate-90"
        />
        {summary}
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
