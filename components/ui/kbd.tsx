import type { ReactNode } from "react";

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-grid h-4.5 min-w-4.5 place-items-center rounded border bg-surface px-1 font-sans text-[0.6875rem] leading-none font-medium text-faint">
      {children}
    </kbd>
  );
}
