import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PageButtons } from "@/components/ui/page-buttons";
import type { Draft, Import, Preview } from "./use-import";
import { records } from "./words";

const PAGE_ROWS = 100;
const LONG_NOTE = 120;

const LISTS = {
  added: "Added",
  changed: "Changed",
  unchanged: "Unchanged",
  refused: "Refused",
  passedOver: "Headings and notes",
} as const;
type List = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as List[];

function sizeOf({ counts }: Preview, list: List): number {
  return list === "refused" || list === "passedOver"
    ? counts[list]
    : counts.products[list] + counts.entries[list];
}

/** A product with a floor makes a rate-card entry too, so a bare total would overstate the products. */
function sizeWords(preview: Preview, list: List): string {
  const { counts } = preview;
  return list !== "refused" && list !== "passedOver" && counts.entries[list] > 0
    ? records(counts, list)
    : sizeOf(preview, list).toLocaleString("en-US");
}

function causeOf({ message, waitsFor }: Preview["refused"][number]): string {
  return waitsFor ? "Waiting for your answer above" : message;
}

type Item = Preview["added"][number];

/** The earlier row of this page with the same long note, which a sheet of like products repeats on every line. */
function firstNoted(items: Preview[List], { row, notes }: Item): number | null {
  const note = notes.join(" ");
  if (note.length < LONG_NOTE) return null;
  const first = items.find((item) => "notes" in item && item.notes.join(" ") === note);
  return first && first.row !== row ? first.row : null;
}

function Record({ item, among }: { item: Item; among: Preview[List] }): ReactNode {
  const { name, kind, price, detail, changes, notes } = item;
  const noted = firstNoted(among, item);
  return (
    <>
      <div className="flex flex-wrap justify-between gap-x-4">
        <p className="font-medium">
          {name} {kind === "entry" && <Badge>Rate card</Badge>}
        </p>
        <p className="tabular-nums">{price}</p>
      </div>
      <p className="text-xs text-muted first-letter:uppercase">{detail}</p>
      {changes.map(({ field, from, to }) => (
        <p key={field} className="mt-1 text-xs">
          <span className="text-muted">{field}: </span>
          <del className="text-muted">{from || "empty"}</del> →{" "}
          <ins className="font-medium no-underline">{to || "empty"}</ins>
        </p>
      ))}
      {notes.length > 0 && (
        <p className="text-xs text-faint">
          {noted === null ? notes.join(" ") : `The note on row ${noted} applies here too.`}
        </p>
      )}
    </>
  );
}

export function PreviewLists({ draft, turnTo }: { draft: Draft; turnTo: Import["turnTo"] }): ReactNode {
  const { preview, offset } = draft;
  const [chosen, setChosen] = useState<List | null>(null);
  const filled = NAMES.filter((name) => sizeOf(preview, name) > 0);
  const list = filled.find((name) => name === chosen) ?? filled[0];
  if (!list) return null;
  const size = sizeOf(preview, list);
  return (
    <div className="card divide-y">
      <div className="flex flex-wrap gap-1 p-2">
        {filled.map((name) => (
          <Button
            key={name}
            variant={name === list ? "secondary" : "ghost"}
            aria-pressed={name === list}
            onClick={() => {
              setChosen(name);
              if (offset > 0) void turnTo(0);
            }}
          >
            {name === "refused" && preview.questions.length > 0 ? "Waiting or refused" : LISTS[name]}{" "}
            <Badge tone={name === "refused" ? "negative" : "neutral"}>{sizeWords(preview, name)}</Badge>
          </Button>
        ))}
      </div>
      <ul aria-label={LISTS[list]} className="divide-y">
        {preview[list].map((item, index) => (
          <li key={index} className="flex gap-3 px-4 py-2">
            <span className="w-16 shrink-0 pt-px text-xs text-faint tabular-nums">Row {item.row}</span>
            <div className="min-w-0 flex-1 wrap-anywhere">
              {"message" in item ? causeOf(item) : <Record item={item} among={preview[list]} />}
            </div>
          </li>
        ))}
      </ul>
      {size > PAGE_ROWS && (
        <div className="flex items-center gap-2 px-4 py-2">
          <p className="flex-1 text-xs text-faint">
            {offset + 1} to {Math.min(size, offset + PAGE_ROWS)} of {size.toLocaleString("en-US")}
          </p>
          <PageButtons
            previous={offset > 0 ? () => turnTo(offset - PAGE_ROWS) : null}
            next={offset + PAGE_ROWS < size ? () => turnTo(offset + PAGE_ROWS) : null}
          />
        </div>
      )}
    </div>
  );
}
