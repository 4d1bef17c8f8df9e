"use client";

import { FlaskConical } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Pager } from "@/components/catalog/kit/record-list";
import { useViewer } from "@/components/shell/viewer-context";
import { Badge } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { Page } from "@/lib/catalog/edit/paging";
import type { RevisionSummary } from "@/lib/simulator/saved/shapes";
import { SAVED_PATH, scenarioHref, SOURCE_WORDS } from "./words";

export function ScenarioList({ page }: { page: Page<RevisionSummary> }): ReactNode {
  const router = useRouter();
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-4 pb-10">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div>
          <h1 className="text-lg font-medium">Saved scenarios</h1>
          <p className="text-muted">Simulations that your team has kept. None is sent or counted.</p>
        </div>
        <Link href="/simulator" className={buttonClass()}>
          Open the simulator
        </Link>
      </div>
      <div className="card">
        {page.total === 0 ? (
          <EmptyState icon={FlaskConical} title="Nothing is saved yet">
            A seller or an admin can run a brief in the simulator, and then choose Save scenario.
          </EmptyState>
        ) : (
          <>
            <ul aria-label="Saved scenarios" className="divide-y">
              {page.items.map((revision) => (
                <Item key={revision.id} revision={revision} />
              ))}
            </ul>
            <Pager
              noun={["scenario", "scenarios"]}
              page={page}
              turnTo={(number) => router.push(`${SAVED_PATH}?page=${number}`)}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Item({ revision }: { revision: RevisionSummary }): ReactNode {
  const { scenarioId, title, isRunnable } = revision;
  return (
    <li className="relative flex items-center justify-between gap-4 px-4 py-3 hover:bg-subtle">
      <div className="min-w-0 wrap-anywhere">
        <Link
          href={scenarioHref(scenarioId)}
          prefetch={false}
          className="font-medium after:absolute after:inset-0"
        >
          {title}
        </Link>
        <p className="text-xs text-faint">
          Revision {revision.revisionNumber} · <Byline revision={revision} />
        </p>
      </div>
      {!isRunnable && <Badge>Results only</Badge>}
    </li>
  );
}

export function Byline({ revision }: { revision: RevisionSummary }): ReactNode {
  const { sourceKind, sourceName, createdBy, createdAt } = revision;
  const { timeZone } = useViewer().storefront;
  return (
    <>
      {SOURCE_WORDS[sourceKind]}
      {sourceName && ` · ${sourceName} only`} · Saved by <bdi>{createdBy}</bdi> on{" "}
      <Time at={createdAt} timeZone={timeZone} dateOnly />
    </>
  );
}
