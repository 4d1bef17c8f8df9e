import Link from "next/link";
import type { ReactNode } from "react";
import { CRITERION_WORDS, TYPE_WORDS } from "@/components/requests/words";
import { Section } from "@/components/settings/section";
import { Absent } from "@/components/ui/absent";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { formatDateTime, formatDay } from "@/lib/core/format-time";
import { formatMoney } from "@/lib/money/format";
import type { Covers, Desk } from "@/lib/requests/desk";
import { CRITERIA } from "@/lib/requests/vocabulary";
import { SETTING_LABELS, UNKNOWN_SENDER_CHOICES, WANTED_LABELS } from "./labels";
import type { SetUp } from "./typed-desk";

const SETTINGS = Object.keys(SETTING_LABELS) as (keyof Desk)[];

function covered({ label, types, terms }: Covers & { label: string }): string {
  return `${label} (${[...types.map((type) => TYPE_WORDS[type]), ...terms.map((term) => `“${term}”`)].join(", ")})`;
}

function inWords(desk: Desk, team: SetUp["team"]): Record<keyof Desk, string | number | string[]> {
  const nameOf = (personId: string): string =>
    team.find(({ id }) => id === personId)?.name ?? "Someone who has left";
  return {
    ...desk,
    ownerId: nameOf(desk.ownerId),
    pressContactId: nameOf(desk.pressContactId),
    unknownSenderBecomes: UNKNOWN_SENDER_CHOICES[desk.unknownSenderBecomes].label,
    costLimit: formatMoney(desk.costLimit),
    weights: CRITERIA.map((name) => `${CRITERION_WORDS[name]} ${desk.weights[name]}`).join(", "),
    vetoes: desk.vetoes.map((name) => CRITERION_WORDS[name]).join(", "),
    ownCriteria: desk.ownCriteria.map(({ label, weight, favours, against, veto, question }) =>
      [
        `${label}, weight ${weight}`,
        favours.length > 0 && `2 for ${favours.join(", ")}`,
        against.length > 0 && `0${veto ? ", and a no," : ""} for ${against.join(", ")}`,
        question && `Asks “${question}”`,
      ]
        .filter(Boolean)
        .join(". "),
    ),
    interests: desk.interests.map(
      (each) => `${covered(each)}. ${WANTED_LABELS[each.wanted ? each.becomes : "no"]}`,
    ),
    routes: desk.routes.map((each) => `${covered(each)}. To ${nameOf(each.personId)}`),
    slots: desk.slots.map(
      ({ start, minutes }) => `${formatDateTime(start, desk.timeZone)}, ${minutes} minutes`,
    ),
    platformNotes: desk.platformNotes.map(
      (note) => `${note.platform}: ${note.text} (${note.establishedBy}, ${formatDay(note.establishedOn)})`,
    ),
  };
}

export function Versions({ setUp, timeZone }: { setUp: SetUp; timeZone: string }): ReactNode {
  const { versions, team } = setUp;
  const oldest = versions.at(-1)?.version ?? 1;
  const pages = [
    versions[0]?.version !== setUp.version && { label: "Newest", href: "?" },
    oldest > 1 && { label: "Older", href: `?before=${oldest}` },
  ].filter((page) => page !== false);

  return (
    <Section
      title="Versions"
      lead="Open requests follow the latest. An answered one keeps the version that decided it."
    >
      {versions.map(({ version, savedBy, savedAt, changed, desk }) => {
        const words = inWords(desk, team);
        const summary = (
          <span className="min-w-0 wrap-anywhere">
            <span className="mr-2 text-ink">Version {version}</span>
            {version === setUp.version && <Badge tone="accent">In force</Badge>}
            <span className="block text-xs font-normal text-faint">
              {savedBy}, {formatDateTime(savedAt, timeZone)}
              {changed.length > 0 && ` · Changed: ${changed.map((name) => SETTING_LABELS[name]).join(", ")}`}
            </span>
          </span>
        );
        return (
          <Disclosure key={version} summary={summary} className="px-4 py-1.5">
            <dl className="grid gap-y-1 pb-2 pl-5">
              {SETTINGS.map((name) => (
                <div key={name} className="grid grid-cols-[2fr_3fr] gap-x-4">
                  <dt className="text-muted">
                    {SETTING_LABELS[name]} {changed.includes(name) && <Badge>Changed</Badge>}
                  </dt>
                  <dd className="whitespace-pre-line wrap-anywhere">
                    {[words[name]].flat().join("\n") || <Absent label="None" />}
                  </dd>
                </div>
              ))}
            </dl>
          </Disclosure>
        );
      })}
      {pages.length > 0 && (
        <div className="flex gap-4 px-4 py-2.5">
          {pages.map(({ label, href }) => (
            <Link key={label} href={href} scroll={false} prefetch={false} className="link">
              {label}
            </Link>
          ))}
        </div>
      )}
    </Section>
  );
}
