import { clsx } from "clsx";
import { memo, type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Part } from "@/lib/intake/documents/document";
import { type Mark, type Passage, passagesOf } from "./passages";

/** The quote in hand. Each request is a new object, so that asking again scrolls again. */
export interface Shown {
  key: string;
}

interface DocumentViewProps {
  text: string;
  parts: readonly Part[];
  marks: readonly Mark[];
  shown: Shown | null;
  className: string;
}

const PassageView = memo(function PassageView(props: {
  text: string;
  passage: Passage;
  current: string | null;
}): ReactNode {
  const { text, passage, current } = props;
  return (
    <div className="[contain-intrinsic-size:auto_60rem] [content-visibility:auto]">
      {passage.title && (
        <h3 className="mt-2 mb-3 border-b pb-1 text-xs font-medium text-faint">{passage.title}</h3>
      )}
      {passage.pieces.map(({ start, end, keys }) => {
        if (keys.length === 0) return text.slice(start, end);
        const isCurrent = current !== null && keys.includes(current);
        return (
          <mark
            key={start}
            aria-current={isCurrent || undefined}
            className={clsx("py-0.5", isCurrent ? "bg-accent text-on-accent" : "bg-accent/15 text-ink")}
          >
            {text.slice(start, end)}
          </mark>
        );
      })}
    </div>
  );
});

/** The document's text with every quote highlighted, and the one in hand brought into view. */
export function DocumentView({ text, parts, marks, shown, className }: DocumentViewProps): ReactNode {
  const view = useRef<HTMLElement>(null);
  const passages = useMemo(() => passagesOf(text, parts, marks), [text, parts, marks]);
  useEffect(() => {
    view.current?.querySelector("mark[aria-current]")?.scrollIntoView({ block: "center" });
  }, [shown]);

  const currentIn = ({ pieces }: Passage): string | null =>
    shown && pieces.some(({ keys }) => keys.includes(shown.key)) ? shown.key : null;
  return (
    <section
      ref={view}
      aria-label="Document"
      tabIndex={0}
      className={clsx("overflow-y-auto bg-canvas p-4 -outline-offset-2 sm:p-6", className)}
    >
      <div className="mx-auto max-w-3xl text-base wrap-anywhere whitespace-pre-wrap text-muted lg:[tab-size:6rem]">
        {passages.map((passage) => (
          <PassageView key={passage.start} text={text} passage={passage} current={currentIn(passage)} />
        ))}
      </div>
    </section>
  );
}
