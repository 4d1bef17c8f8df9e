"use client";

import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Disclosure } from "@/components/ui/disclosure";

interface JsonDisclosureProps {
  of: "request" | "response" | "record";
  /** Text, so that the value crosses to the browser untouched. Null when the body was dropped. */
  json: string | null;
  children: ReactNode;
}

/** The JSON can run to a mebibyte, so it is laid out only once the disclosure is open. */
export function JsonDisclosure({ of, json, children }: JsonDisclosureProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  // A person can open it before the page's script has loaded, and then no toggle is heard.
  useEffect(() => setOpen(details.current?.open ?? false), []);
  const indented = useMemo(() => open && json && JSON.stringify(JSON.parse(json), null, 2), [open, json]);

  return (
    <Disclosure
      ref={details}
      summary="Technical details"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <div className="grid grid-cols-1 gap-3 pb-4">
        {children}
        {indented && (
          <div className="rounded-md border">
            <div className="flex items-center justify-between gap-3 border-b py-1.5 pr-1.5 pl-3">
              <span className="text-xs text-muted">The exact {of}</span>
              <CopyButton text={indented} label="Copy JSON" />
            </div>
            <pre
              role="region"
              aria-label={`The exact ${of}`}
              tabIndex={0}
              className="max-h-96 overflow-auto rounded-b-md bg-canvas p-3 font-mono text-xs leading-5 whitespace-pre-wrap"
            >
              {indented}
            </pre>
          </div>
        )}
      </div>
    </Disclosure>
  );
}
