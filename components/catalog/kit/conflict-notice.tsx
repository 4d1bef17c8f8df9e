import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { humanize } from "@/lib/brief/labels";
import type { FieldWords } from "./form-context";
import { isSame, type Merged } from "./values";

interface ConflictNoticeProps {
  noun: string;
  changes: Merged<object>["changes"];
  words: ReadonlyMap<string, FieldWords>;
  values: Record<string, unknown>;
  set: (name: string, value: unknown) => void;
}

function inWords(value: unknown, describe: (code: string) => string = String): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.map((item) => inWords(item, describe)).join(", ");
  if (value && typeof value === "object") return Object.values(value).join(" ").trim();
  return value ? describe(String(value)) : "";
}

export function ConflictNotice({ noun, changes, words, values, set }: ConflictNoticeProps): ReactNode {
  return (
    <Notice tone="caution">
      <p className="font-medium">Someone else changed this {noun} while you were editing.</p>
      <p>Yours is not saved yet, and what you typed is kept. Check their changes, then save again.</p>
      <ul className="mt-2 grid gap-1.5 empty:hidden">
        {changes.map(({ name, theirs, clash }) => {
          const {
            label = humanize(name.replace(/^.*\./, "").replace(/[A-Z]/g, "_$&").toLowerCase()),
            describe,
          } = words.get(name) ?? {};
          return (
            <li key={name}>
              <span className="line-clamp-6 whitespace-pre-line">
                <span className="font-medium">{label}</span> is now: {inWords(theirs, describe) || "blank"}
              </span>
              {clash && !isSame(theirs, values[name]) && (
                <span className="flex flex-wrap items-center gap-x-2">
                  Saving replaces it with yours.
                  <Button size="sm" aria-label={`Use theirs for ${label}`} onClick={() => set(name, theirs)}>
                    Use theirs
                  </Button>
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </Notice>
  );
}
