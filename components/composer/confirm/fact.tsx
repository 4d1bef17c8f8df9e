import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";

export interface Evidence {
  quote: string | undefined;
  /** Whether the boxes no longer hold what was read. */
  changed: boolean;
  empty: boolean;
  /** Whether a connected model found it, rather than the readers. */
  suggested: boolean;
  /** Whether a question stands in for the quote. */
  asked: boolean;
}

interface FactProps {
  evidence: Evidence;
  questions: ReactNode;
  onFocus: () => void;
  onQuote: () => void;
  children: ReactNode;
}

/** One fact of the brief: any question about it, its boxes, and the words that it came from. */
export function Fact({ evidence, questions, onFocus, onQuote, children }: FactProps): ReactNode {
  const { quote, changed, empty, suggested, asked } = evidence;
  return (
    <div className="grid grid-cols-1 gap-2 border-t py-3.5 first:border-0 first:pt-0">
      {questions}
      <div className="grid grid-cols-1 gap-1.5" onFocus={onFocus}>
        {children}
        <div className="flex items-start gap-2 text-xs empty:hidden">
          {quote ? (
            <button
              type="button"
              title="Show in the document"
              onClick={onQuote}
              className="min-h-6 min-w-0 flex-1 border-l-2 border-accent/40 pl-2 text-left text-muted hover:border-accent hover:text-ink"
            >
              <q className="line-clamp-2 wrap-anywhere">{quote}</q>
            </button>
          ) : (
            !asked && <p className="text-faint">{empty ? "Not found in the document." : "Added by you."}</p>
          )}
          {quote && changed && !asked && <Badge>Changed by you</Badge>}
          {suggested && !changed && (
            <Badge tone="caution">
              <Sparkles aria-hidden /> Suggested by the model
            </Badge>
          )}
        </div>
      </div>
    </div>
  );
}
