import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

interface PageButtonsProps {
  /** Each is null where there is no such page. Its button then stays focusable, so that focus is not lost. */
  previous: (() => void) | null;
  next: (() => void) | null;
  /** For the page's main list, which [ and ] turn. */
  shortcuts?: boolean;
}

export function PageButtons({ previous, next, shortcuts = false }: PageButtonsProps): ReactNode {
  return (
    <nav aria-label="Pages" className="flex gap-1.5">
      <Button
        size="sm"
        data-shortcut={shortcuts ? "[" : undefined}
        aria-disabled={!previous}
        onClick={previous ?? undefined}
      >
        <ChevronLeft aria-hidden /> Previous
      </Button>
      <Button
        size="sm"
        data-shortcut={shortcuts ? "]" : undefined}
        aria-disabled={!next}
        onClick={next ?? undefined}
      >
        Next <ChevronRight aria-hidden />
      </Button>
    </nav>
  );
}

interface OlderButtonsProps {
  cursor: string | null;
  nextCursor: string | null;
  turnTo: (cursor: string | null) => void;
  className?: string;
}

/** The foot of a list that is read from its newest item, and can only go on or start again. */
export function OlderButtons({ cursor, nextCursor, turnTo, className = "" }: OlderButtonsProps): ReactNode {
  if (!cursor && !nextCursor) return null;
  return (
    <nav aria-label="Pages" className={`flex h-11 items-center justify-end gap-1.5 px-2 ${className}`}>
      {cursor && (
        <Button size="sm" onClick={() => turnTo(null)}>
          Newest
        </Button>
      )}
      {nextCursor && (
        <Button size="sm" onClick={() => turnTo(nextCursor)}>
          Older <ChevronRight aria-hidden />
        </Button>
      )}
    </nav>
  );
}
