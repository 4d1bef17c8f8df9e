import type { ReactNode } from "react";

export function Logo({ size = 22 }: { size?: number }): ReactNode {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden className="shrink-0">
      <rect width="32" height="32" rx="8" className="fill-accent" />
      <path
        d="M8 17v5a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-5M16 8v10m-4-4 4 4 4-4"
        className="fill-none stroke-on-accent"
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
