import type { ReactNode } from "react";
import { describeRules } from "./describe-rules";
import type { Contents } from "./differences";

const PARTS = {
  rules: { title: "Rules for the agent", lead: "The agent applies these to every brief." },
  guidance: {
    title: "Guidance for people",
    lead: "For your colleagues. The agent does not read it, so it changes no answer.",
  },
};

export function Part({ of, children }: { of: keyof typeof PARTS; children: ReactNode }): ReactNode {
  const { title, lead } = PARTS[of];
  return (
    <section className="grid grid-cols-1 gap-4 not-first:mt-1 not-first:border-t not-first:pt-5">
      <div>
        <h3 className="text-base font-medium">{title}</h3>
        <p className="mt-0.5 text-muted">{lead}</p>
      </div>
      {children}
    </section>
  );
}

export function ReadOnlyPlaybook({ content, rules }: Contents): ReactNode {
  return (
    <div className="card grid grid-cols-1 gap-4 p-5">
      <Part of="rules">
        <dl className="grid gap-2.5">
          {describeRules(rules).map(({ label, value, effect }) => (
            <div key={label} className="grid gap-x-4 sm:grid-cols-[10rem_1fr]">
              <dt className="text-muted">{label}</dt>
              <dd className="min-w-0 wrap-anywhere">
                {value}
                {effect && <p className="text-xs text-faint">{effect}</p>}
              </dd>
            </div>
          ))}
        </dl>
      </Part>
      <Part of="guidance">
        <p className="whitespace-pre-wrap wrap-anywhere">
          {content || <span className="text-muted">None.</span>}
        </p>
      </Part>
    </div>
  );
}
