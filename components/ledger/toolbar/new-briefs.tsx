import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { formatCount } from "../view/load-rows";
import type { Ledger } from "../view/use-ledger";

const PROBLEMS = { unreachable: "Not updating", signed_out: "Signed out" };

/** A slot of fixed width, so that news moves nothing beside or below it. */
export function NewBriefs({ ledger: { arrivals, showArrivals } }: { ledger: Ledger }): ReactNode {
  const { count, problem } = arrivals;
  const news = problem !== "signed_out" && count && formatCount(count, "new brief");
  return (
    <div className="ml-auto flex shrink-0 justify-end max-lg:contents lg:w-40">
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
          className="animate-appear max-lg:fixed max-lg:bottom-16 max-lg:left-1/2 max-lg:z-30 max-lg:h-10 max-lg:-translate-x-1/2 max-lg:rounded-full max-lg:shadow-overlay"
        >
          <ArrowUp aria-hidden /> {news}
        </Button>
      )}
      {problem === "signed_out" && (
        // Loading this address again leads through sign-in and back to this view.
        <a href={location.pathname + location.search} className="link pr-2 text-xs max-lg:ml-auto">
          Signed out. Sign in
        </a>
      )}
      {!news && problem !== "signed_out" && (
        <p
          aria-hidden
          className={`flex items-center gap-1.5 pr-2 text-xs text-faint max-lg:ml-auto ${problem ? "" : "max-lg:hidden"}`}
        >
          <span className={`size-1.5 rounded-full ${problem ? "bg-caution" : "bg-positive"}`} />
          {problem ? PROBLEMS[problem] : "Watching for briefs"}
        </p>
      )}
    </div>
  );
}
