import { FileQuestion } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { Section } from "@/components/settings/section";
import { Badge } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import type { PlaybookOutput } from "@/lib/tools/playbook/versions";
import { Differences } from "./differences";
import { ReadOnlyPlaybook } from "./parts";
import { type Place, playbookPath } from "./place";
import { Activate, Byline, CompareWith } from "./versions";

interface VersionViewProps {
  place: Place;
  /** The versions that the address names. Null for one that does not exist. */
  opened: PlaybookOutput | null;
  compared: PlaybookOutput | null;
  activeVersion: number | null;
  total: number;
  canEdit: boolean;
}

export function VersionView({
  place,
  opened,
  compared,
  activeVersion,
  total,
  canEdit,
}: VersionViewProps): ReactNode {
  const back = (
    <Link href={playbookPath()} className={buttonClass()}>
      {canEdit ? "Back to the editor" : "Back to the Playbook"}
    </Link>
  );
  if (!opened) {
    return (
      <div className="card">
        <EmptyState icon={FileQuestion} title={`There is no version ${place.version}`} action={back}>
          Versions are never deleted, so the link is mistyped or is for another storefront.
        </EmptyState>
      </div>
    );
  }
  const { version, notes, author, createdAt } = opened;
  const isActive = version === activeVersion;
  const [before, after] =
    compared && compared.version < version ? [compared, opened] : [opened, compared ?? opened];
  return (
    <>
      <PageHeading
        title={`Playbook, version ${version}`}
        lead={
          <>
            <Badge tone={isActive ? "positive" : "neutral"}>{isActive ? "Active" : "Not active"}</Badge>{" "}
            <Byline author={author} createdAt={createdAt} />
            {notes && <span className="mt-1 block whitespace-pre-wrap text-ink wrap-anywhere">{notes}</span>}
          </>
        }
      >
        {total > 1 && <CompareWith place={place} total={total} />}
        {back}
        {canEdit && !isActive && <Activate version={version} activeVersion={activeVersion} />}
      </PageHeading>
      {place.compare !== null && !compared && (
        <Notice tone="caution">There is no version {place.compare} to compare with.</Notice>
      )}
      {compared && (
        <Section title={`Changes from version ${before.version} to version ${after.version}`}>
          <Differences before={before} after={after} />
        </Section>
      )}
      <ReadOnlyPlaybook {...opened} />
    </>
  );
}
