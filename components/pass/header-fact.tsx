import { clsx } from "clsx";
import type { ReactNode } from "react";

interface HeaderFactProps {
  label: string;
  className?: string;
  children: ReactNode;
}

export function HeaderFact({ label, className, children }: HeaderFactProps): ReactNode {
  return (
    <div className={clsx("max-w-full min-w-0", className)}>
      <dt className="text-xs text-faint">{label}</dt>
      <dd className="flex min-h-7 flex-wrap items-center gap-x-1.5">{children}</dd>
    </div>
  );
}
