import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { formatCount } from "../view/load-rows";
import type { Ledger } from "../view/use-ledger";

const PROBLEMS = { unreachable: "Not updating", signed_out: "Signed out" };

/** A slot of fixed width, so that news moves nothing beside or below it. */
export function NewBriefs({ ledger: { arrivals, showArrivals } }: { ledger: Ledger }): ReactNode {
  const { count, problem } = arrivals;
  const news = count && formatCount(count, "new brief");
  return (
    <div className="ml-auto flex shrink-0 justify-end max-xl:contents xl:w-40">
      <p role="status" className="sr-only">
        {problem ? PROBLEMS[problem] : news}
      </p>
      {news && (
        <Button
          variant="primary"
          data-shortcut="n"
          title="Show them (N)"
          aria-keyshortcuts="N"
          onClick={showArrivals}
          className="animate-appear max-xl:fixed max-xl:bottom-16 max-xl:left-1/2 max-xl:z-30 max-xl:h-10 max-xl:-translate-x-1/2 max-xl:rounded-full max-xl:shadow-overlay"
        >
          <ArrowUp aria-hidden /> {news}
        </Button>
      )}
      {!news && (
        <p
          aria-hidden
          className={`flex items-center gap-1.5 pr-2 text-xs text-faint max-xl:ml-auto ${problem ? "" : "max-xl:hidden"}`}
        >
          <span className={`size-1.5 rounded-full ${problem ? "bg-caution" : "bg-positive"}`} />
          {problem ? PROBLEMS[problem] : "Watching for briefs"}
        </p>
      )}
    </div>
  );
}
