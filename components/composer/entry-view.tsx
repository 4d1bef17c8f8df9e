import { CircleCheck, FileText } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { passHref } from "@/components/pass/addresses";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { type Entry, type EntryState, nameOf, type Source } from "./entry";
import { Reading } from "./reading";
import { Recognised } from "./recognised";

interface EntryViewProps {
  entry: Entry;
  started: boolean;
  onChange: (state: EntryState) => void;
  onCheck: () => void;
}

function Given({ source }: { source: Source }): ReactNode {
  return (
    <div className="flex max-w-[85%] gap-1.5 justify-self-end rounded-lg bg-accent-soft px-2.5 py-1.5">
      {typeof source !== "string" && (
        <FileText aria-hidden className="mt-0.75 size-3.5 shrink-0 text-accent" />
      )}
      <p className="line-clamp-2 min-w-0 wrap-anywhere">
        {typeof source === "string" ? source.trim().slice(0, 200) : source.name}
      </p>
    </div>
  );
}

function Reply({ entry: { source, state }, started, onChange, onCheck }: EntryViewProps): ReactNode {
  const again = (
    <Button size="sm" onClick={() => onChange({ status: "reading" })}>
      Read it again
    </Button>
  );
  switch (state.status) {
    case "reading":
      return <Reading source={source} started={started} onEnd={onChange} />;
    case "refused":
      return (
        <Notice tone="negative" action={state.retry && again}>
          {state.message.includes(nameOf(source)) ? state.message : `${nameOf(source)}: ${state.message}`}
        </Notice>
      );
    case "read":
      return (
        <Recognised
          source={source}
          state={state}
          onCheck={onCheck}
          onDiscard={() => onChange({ status: "discarded" })}
        />
      );
    case "confirmed":
      return (
        <p className="flex gap-2">
          <CircleCheck aria-hidden className="mt-0.75 size-3.5 shrink-0 text-positive" />
          <span className="min-w-0 wrap-anywhere">
            {state.created ? "Confirmed." : "No second row was made."}{" "}
            <Link href={passHref({ rfpId: state.rfpId, from: "" })} prefetch={false} className="link">
              {state.advertiser ?? "The brief"}
            </Link>{" "}
            {state.created ? "is" : "was already"} in the ledger.
          </span>
        </p>
      );
    default:
      return (
        <div className="flex items-center justify-between gap-3">
          <p className="text-muted">
            {state.status === "cancelled" ? "Cancelled. Nothing was stored." : "Discarded."}
          </p>
          {again}
        </div>
      );
  }
}

export function EntryView(props: EntryViewProps): ReactNode {
  const { source } = props.entry;
  return (
    <article
      aria-label={nameOf(source)}
      tabIndex={-1}
      // Most of its buttons go once pressed, which would drop the focus to the top of the page.
      onClickCapture={({ currentTarget, target }) => {
        if (currentTarget.contains(target as Node) && (target as Element).closest("button"))
          currentTarget.focus({ preventScroll: true });
      }}
      className="grid grid-cols-1 gap-2 outline-none"
    >
      <Given source={source} />
      <Reply {...props} />
    </article>
  );
}
