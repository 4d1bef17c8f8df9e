"use client";

import { FileQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { LoadFailure } from "@/components/ledger/load-failure";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { capitalised } from "@/lib/core/capitalised";
import type { Envelope } from "@/lib/tools/call-tool";
import { SideSheet } from "./side-sheet";
import { useOpen } from "./use-open";

interface RecordSheetProps<Data> {
  /** Such as "bundle". */
  noun: string;
  load: (id: string) => Promise<Envelope<Data>>;
  title: (data: Data) => string;
  /** Gets null for a new record. */
  children: (data: Data | null, reload: () => void) => ReactNode;
}

export const NOT_LOADED = { key: "", data: null, error: null };

/** The side sheet for whatever the address opens. It reads the record by itself, wherever that is in the list. */
export function RecordSheet<Data>(props: RecordSheetProps<Data>): ReactNode {
  const { id, adding, close } = useOpen();
  if (id) return <StoredSheet key={id} id={id} {...props} />;
  if (!adding) return null;
  return (
    <SideSheet title={`New ${props.noun}`} onClose={close}>
      {props.children(null, () => {})}
    </SideSheet>
  );
}

function StoredSheet<Data>({
  id,
  noun,
  load,
  title,
  children,
}: RecordSheetProps<Data> & { id: string }): ReactNode {
  const { close } = useOpen();
  const loaded = useLoaded<string, Data>(id, load, NOT_LOADED);
  const { data, error } = loaded;
  const missing = error?.code === "NOT_FOUND" || error?.code === "VALIDATION_ERROR";
  return (
    <SideSheet title={data ? title(data) : capitalised(noun)} onClose={close}>
      {data && children(data, loaded.reload)}
      {missing ? (
        <EmptyState
          as="h3"
          icon={FileQuestion}
          title={`This ${noun} no longer exists`}
          action={<Button onClick={close}>Back to the list</Button>}
        >
          It was deleted, or the link is for another storefront. Past answers that used it are unchanged.
        </EmptyState>
      ) : (
        <LoadFailure what={noun} source={loaded} />
      )}
      {!data && !error && (
        <div
          role="status"
          aria-label="Loading"
          className="grid animate-pulse gap-5 *:h-14 *:rounded-md *:bg-subtle"
        >
          <div />
          <div />
          <div />
        </div>
      )}
    </SideSheet>
  );
}
