import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import type { PlaybookRules } from "@/lib/catalog/records";
import { describeChanges } from "./describe-rules";
import { type Block, diffText } from "./diff-text";

export interface Contents {
  content: string;
  rules: PlaybookRules;
}

const FOLDED_FROM_LINES = 7;
const TEXT = "min-w-0 whitespace-pre-wrap wrap-anywhere";
const LOOKS = {
  added: { Tag: "ins", sign: "+", word: "Added", tint: "bg-positive-soft text-positive" },
  removed: { Tag: "del", sign: "−", word: "Removed", tint: "bg-negative-soft text-negative" },
} as const;

function TextBlock({ kind, parts }: Block): ReactNode {
  if (kind === "same") {
    const words = parts.map((part) => part.text).join("");
    const text = <p className={clsx(TEXT, "py-1 pr-2 pl-7 text-muted")}>{words}</p>;
    const lines = words.trimEnd().split("\n").length;
    if (lines < FOLDED_FROM_LINES) return text;
    return (
      <Disclosure className="px-1.5 text-xs" summary={`${lines} unchanged lines`}>
        {text}
      </Disclosure>
    );
  }
  const { Tag, sign, word, tint } = LOOKS[kind];
  return (
    <Tag className={clsx("grid grid-cols-[1.25rem_1fr] px-2 py-1 no-underline", tint)}>
      <span>
        <span aria-hidden>{sign}</span>
        <span className="sr-only">{word}: </span>
      </span>
      <span className={TEXT}>
        {parts.map(({ text, marked }, index) =>
          marked ? (
            <strong key={index} className="font-semibold underline underline-offset-2">
              {text}
            </strong>
          ) : (
            text
          ),
        )}
      </span>
    </Tag>
  );
}

/** What it takes to turn one Playbook into another. */
export function Differences({ before, after }: { before: Contents; after: Contents }): ReactNode {
  const changes = describeChanges(before.rules, after.rules);
  const blocks = diffText(before.content, after.content);
  return (
    <div className="grid grid-cols-1 gap-4 p-4">
      <div>
        <h3 className="mb-1 font-medium">Rules</h3>
        {changes.length === 0 ? (
          <p className="text-muted">No change.</p>
        ) : (
          <ul className="list-disc pl-5 wrap-anywhere">
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        )}
      </div>
      <div>
        <h3 className="mb-1 font-medium">Guidance</h3>
        {blocks.every(({ kind }) => kind === "same") ? (
          <p className="text-muted">No change.</p>
        ) : (
          <div className="overflow-hidden rounded-md border">
            {blocks.map((block, index) => (
              <TextBlock key={index} {...block} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
