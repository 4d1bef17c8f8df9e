import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import { CRITERION_WORDS } from "@/components/requests/words";
import { Section } from "@/components/settings/section";
import { useHydrated } from "@/components/ui/use-hydrated";
import { formatZone } from "@/lib/core/format-time";
import type { NamedCurrency } from "@/lib/money/currency-names";
import type { Desk } from "@/lib/requests/desk";
import { CRITERIA } from "@/lib/requests/vocabulary";
import { type Bind, type Bound, ChoiceBox, LinesBox, PersonBox, TextBox } from "./boxes";
import { SETTING_LABELS, UNKNOWN_SENDER_CHOICES } from "./labels";
import { type Boxes, linesOf, type SetUp } from "./typed-desk";

const PAIRS = "grid gap-4 p-4 sm:grid-cols-2";

function setting(bind: Bind, name: keyof Desk): { label: string; bound: Bound } {
  return { label: SETTING_LABELS[name], bound: bind(name) };
}

function UnknownSender({ bound }: { bound: Bound }): ReactNode {
  const id = useId();
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      aria-invalid={bound.error ? true : undefined}
      aria-describedby={bound.error && `${id}-gap`}
      className="grid gap-x-4 gap-y-1.5 p-4 sm:grid-cols-2"
    >
      <p id={id} className="col-span-full font-medium">
        When nothing else decides an unknown sender’s request
      </p>
      {Object.entries(UNKNOWN_SENDER_CHOICES).map(([value, { label, cost }]) => (
        <label
          key={value}
          className={clsx(
            "flex gap-2.5 rounded-md border p-3 has-checked:border-accent",
            bound.error ? "border-negative" : "border-line-strong",
          )}
        >
          <input
            type="radio"
            name="unknownSenderBecomes"
            className="mt-0.5 size-4 shrink-0 accent-accent"
            checked={bound.value === value}
            onChange={() => bound.set(value)}
          />
          <span>
            <span className="block font-medium">{label}</span>
            <span className="text-muted">{cost}</span>
          </span>
        </label>
      ))}
      {bound.error && (
        <p id={`${id}-gap`} role="alert" className="col-span-full text-xs text-negative">
          {bound.error}
        </p>
      )}
    </div>
  );
}

export function Answers({ bind }: { bind: Bind }): ReactNode {
  return (
    <Section title="Three answers" lead="These have no default.">
      <div className={PAIRS}>
        <LinesBox {...setting(bind, "audience")} hint="Whom you want to reach, one a line: media buyers" />
        <LinesBox {...setting(bind, "goals")} hint="What you want more of, one a line: podcast advertising" />
      </div>
      <UnknownSender bound={bind("unknownSenderBecomes")} />
    </Section>
  );
}

export function People({ bind, team }: { bind: Bind } & Pick<SetUp, "team">): ReactNode {
  const zones = new Set([
    bind("timeZone").value,
    "UTC",
    ...(useHydrated() ? Intl.supportedValuesOf("timeZone") : []),
  ]);
  return (
    <Section title="People">
      <div className={PAIRS}>
        <PersonBox
          {...setting(bind, "ownerId")}
          team={team}
          hint="Only the owner sees the reasons and drafts."
        />
        <TextBox {...setting(bind, "signature")} />
        <PersonBox {...setting(bind, "pressContactId")} team={team} hint="They are told at once." />
        <ChoiceBox
          {...setting(bind, "timeZone")}
          choices={[...zones].sort().map((zone) => [zone, formatZone(zone)])}
        />
      </div>
    </Section>
  );
}

function Vetoes({ bound }: { bound: Bound }): ReactNode {
  const [id, chosen] = [useId(), linesOf(bound.value)];
  return (
    <div role="group" aria-labelledby={id} className="grid grid-cols-3 gap-x-4 gap-y-2 p-4 sm:grid-cols-6">
      <p id={id} className="col-span-full text-muted">
        A 0 on one of these is a no, whatever the total
      </p>
      {CRITERIA.map((name) => (
        <label key={name} className="flex min-h-6 items-center gap-2">
          <input
            type="checkbox"
            className="size-4 shrink-0 accent-accent"
            checked={chosen.includes(name)}
            onChange={({ target }) =>
              bound.set(
                CRITERIA.filter((each) => (each === name ? target.checked : chosen.includes(each))).join(
                  "\n",
                ),
              )
            }
          />
          {CRITERION_WORDS[name]}
        </label>
      ))}
    </div>
  );
}

interface ScoringProps {
  bind: Bind;
  ownCriteria: Boxes[];
  currencies: NamedCurrency[];
}

export function Scoring({ bind, ownCriteria, currencies }: ScoringProps): ReactNode {
  const weights = [
    ...CRITERIA.map((name) => bind(`weights.${name}`).value),
    ...ownCriteria.map(({ weight }) => weight),
  ];
  const best = 2 * weights.reduce((total, weight) => total + Number(weight), 0);
  return (
    <Section
      title="Scoring"
      lead="Events, sponsorships, talks, podcasts and partnerships get 0, 1 or 2 on six criteria, and on any of your own."
    >
      <div className="grid gap-4 p-4 sm:grid-cols-3">
        <TextBox
          {...setting(bind, "reachThreshold")}
          inputMode="numeric"
          hint="People, as the request states."
        />
        <TextBox
          label="Cost limit"
          bound={bind("costLimit.amount")}
          inputMode="decimal"
          hint="The most you would pay."
        />
        <ChoiceBox
          label="Currency"
          bound={bind("costLimit.currency")}
          hint="A cost in another goes to Unsure."
          choices={currencies.map(({ code, name }) => [code, `${code} · ${name}`])}
        />
      </div>
      <div role="group" aria-label="Weights" className="grid grid-cols-3 gap-x-4 gap-y-2 p-4 sm:grid-cols-6">
        <p className="col-span-full text-muted">
          How many times each score counts in the total. With 0, it is left out
        </p>
        {CRITERIA.map((name) => (
          <TextBox
            key={name}
            label={CRITERION_WORDS[name]}
            bound={bind(`weights.${name}`)}
            inputMode="numeric"
          />
        ))}
      </div>
      <Vetoes bound={bind("vetoes")} />
      <div className={PAIRS}>
        <TextBox
          {...setting(bind, "yesFrom")}
          inputMode="numeric"
          hint={Number.isInteger(best) && `The highest total is ${best}.`}
        />
        <TextBox {...setting(bind, "maybeFrom")} inputMode="numeric" hint="A lower total is a no." />
      </div>
    </Section>
  );
}

const REMINDERS = ["replyWithinDays", "ruleReviewAfterDays", "rulePolicyFrom", "noteStaleAfterDays"] as const;

export function Reminders({ bind }: { bind: Bind }): ReactNode {
  return (
    <Section title="Reminders" lead="Each raises a flag on the desk, and decides nothing.">
      <div className={PAIRS}>
        {REMINDERS.map((name) => (
          <TextBox key={name} {...setting(bind, name)} inputMode="numeric" />
        ))}
      </div>
    </Section>
  );
}

export function Exceptions({ bind }: { bind: Bind }): ReactNode {
  return (
    <Section title="Senders and subjects" lead="Optional.">
      <div className={PAIRS}>
        <LinesBox {...setting(bind, "knownSenders")} hint="Names or organizations, one a line." />
        <LinesBox {...setting(bind, "againstGoals")} hint="Subjects that score 0 on strategy, one a line." />
      </div>
    </Section>
  );
}
