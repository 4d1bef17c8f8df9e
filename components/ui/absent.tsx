import type { ReactNode } from "react";

/** A dash where there is no value, with words for a screen reader. */
export function Absent({ label }: { label: string }): ReactNode {
  return (
    <span role="img" aria-label={label} title={label} className="text-faint">
      –
    </span>
  );
}
