import type { ComponentProps, ReactNode } from "react";

/** A radio button or a checkbox as a card, with a line of detail. */
export function Choice({
  note,
  children,
  ...input
}: ComponentProps<"input"> & { note?: ReactNode }): ReactNode {
  return (
    <label className="flex min-w-0 cursor-pointer gap-2.5 rounded-md border bg-surface px-2.5 py-1.5 hover:border-line-strong has-checked:border-accent">
      <input type="radio" className="mt-0.75 size-3.5 shrink-0 accent-accent" {...input} />
      <span className="min-w-0 wrap-anywhere">
        <span className="font-medium">{children}</span>
        {note && <span className="block text-xs text-muted">{note}</span>}
      </span>
    </label>
  );
}
