"use client";

import { clsx } from "clsx";
import { LoaderCircle, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHydrated } from "./use-hydrated";

interface FileDropProps {
  /** What the spreadsheet must hold, in a sentence. */
  hint: string;
  busy: boolean;
  open(file: File): Promise<void>;
}

export function FileDrop({ hint, busy, open }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  const ready = useHydrated();
  return (
    <div
      className={clsx(
        "relative grid justify-items-center gap-1 rounded-lg border border-dashed px-4 py-10 text-center",
        "outline-accent hover:bg-subtle has-focus-visible:outline-2",
        over ? "border-accent bg-accent-soft" : "border-line-strong bg-surface",
      )}
    >
      <span className="text-faint">
        {busy ? (
          <LoaderCircle aria-hidden className="size-4 animate-spin" />
        ) : (
          <Upload aria-hidden className="size-4" />
        )}
      </span>
      <p role="status" className="font-medium">
        {busy ? "Reading your file…" : "Choose a spreadsheet, or drop one here"}
      </p>
      <p className="text-xs text-faint">Excel (.xlsx) or CSV, up to 25 MB. {hint}</p>
      {ready && (
        <input
          type="file"
          aria-label="Spreadsheet"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0]);
            // So that choosing the same file again, once corrected, is still a change.
            target.value = "";
          }}
        />
      )}
    </div>
  );
}
