"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Row, Section } from "@/components/settings/section";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import type { Failure } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Select } from "@/components/ui/select";
import { Time } from "@/components/ui/time";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { type Place, playbookPath } from "./place";

type Summary = ToolOutput<"list_playbook_versions">["versions"][number];

export function Byline({ author, createdAt }: Pick<Summary, "author" | "createdAt">): ReactNode {
  return (
    <>
      {author ? `Saved by ${author}` : "Saved"} on{" "}
      <Time at={createdAt} timeZone={useViewer().storefront.timeZone} />
    </>
  );
}

interface HistoryProps {
  versions: Summary[];
  activeVersion: number | null;
  place: Place;
}

export function History({ versions, activeVersion, place }: HistoryProps): ReactNode {
  const oldest = versions.at(-1)?.version ?? 1;
  const link = buttonClass({ variant: "ghost" });
  return (
    <Section title="Versions" lead="A saved version never changes, and each pass names the one that it used.">
      <ul className="divide-y">
        {versions.map(({ version, notes, ...saved }) => (
          <Row
            key={version}
            title={
              <>
                <Link href={playbookPath({ version })} className="hover:underline">
                  Version {version}
                </Link>
                {version === activeVersion && <Badge tone="positive">Active</Badge>}
              </>
            }
            detail={
              <>
                {notes && <span className="line-clamp-2 text-sm text-muted">{notes}</span>}
                <Byline {...saved} />
              </>
            }
          >
            {version > 1 && (
              <Link
                href={playbookPath({ version, compare: version - 1 })}
                aria-label={`Changes in version ${version}`}
                className={link}
              >
                Changes
              </Link>
            )}
          </Row>
        ))}
      </ul>
      {(place.before || oldest > 1) && (
        <div className="flex justify-end gap-2 p-2">
          {place.before && (
            <Link scroll={false} href={playbookPath({ ...place, before: null })} className={link}>
              Newest
            </Link>
          )}
          {oldest > 1 && (
            <Link scroll={false} href={playbookPath({ ...place, before: oldest })} className={link}>
              Older
            </Link>
          )}
        </div>
      )}
    </Section>
  );
}

/** Versions are numbered from 1 without gaps, so their count names them all. */
export function CompareWith({ place, total }: { place: Place; total: number }): ReactNode {
  const router = useRouter();
  const others = Array.from({ length: total }, (_, index) => total - index).filter(
    (each) => each !== place.version,
  );
  return (
    <Select
      aria-label="Compare with"
      disabled={!useHydrated()}
      value={place.compare ?? ""}
      onChange={(event) =>
        router.push(playbookPath({ ...place, compare: Number(event.target.value) || null }))
      }
    >
      <option value="">Compare with…</option>
      {others.map((version) => (
        <option key={version} value={version}>
          Compare with version {version}
        </option>
      ))}
    </Select>
  );
}

export function Activate({
  version,
  activeVersion,
}: {
  version: number;
  activeVersion: number | null;
}): ReactNode {
  const change = useChange();
  const router = useRouter();
  const [open, setOpen] = useState(false);

  async function activate(): Promise<{ error: Failure | null }> {
    const result = await change("activate_playbook", { version, expectedVersion: activeVersion });
    // The dialog then names the version that is really being replaced.
    if (result.error?.code === "CONFLICT") router.refresh();
    return result;
  }

  return (
    <Confirm
      open={open}
      onOpenChange={setOpen}
      trigger={<Button variant="primary">Make this version active</Button>}
      variant="primary"
      title={`Activate version ${version}?`}
      consequence={`From the next brief on, its rules and guidance replace ${activeVersion ? `those of version ${activeVersion}` : "the defaults"}. Answers already given stay as they are.`}
      verb="Activate"
      done={`Version ${version} is active.`}
      run={activate}
    />
  );
}
