"use client";

import { clsx } from "clsx";
import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Popover } from "./popover";

interface AboutProps {
  name: string;
  terms: { label: string; explanation: string }[];
  /** In the corner of a tile, over the button that covers it. */
  inCorner?: boolean;
  children?: ReactNode;
}

export function About({ name, terms, inCorner = false, children }: AboutProps): ReactNode {
  return (
    <Popover
      label={`About ${name}`}
      {...(inCorner && { align: "end" })}
      className="grid w-80 gap-2 p-3 text-muted"
      trigger={
        <button
          type="button"
          aria-label={`About ${name}`}
          className={clsx(
            "-my-0.5 grid size-6 shrink-0 place-items-center rounded text-faint hover:text-ink",
            inCorner && "relative -mr-2",
          )}
        >
          <Info aria-hidden className="size-3.5" strokeWidth={1.5} />
        </button>
      }
    >
      {terms.map(({ label, explanation }) => (
        <p key={label}>
          <span className="font-medium text-ink">{label}.</span> {explanation.replaceAll("`", "")}
        </p>
      ))}
      {children}
    </Popover>
  );
}
