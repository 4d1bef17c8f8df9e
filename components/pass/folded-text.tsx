"use client";

import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";

const FOLD_ABOVE = { characters: 900, lines: 12 };
const FOLDED = { characters: 600, lines: 8 };

function opening(text: string): string {
  const lines = text.slice(0, FOLDED.characters).split("\n").slice(0, FOLDED.lines).join("\n");
  // A cut in the middle of a word, or of an emoji, is taken back.
  const whole = lines.length < FOLDED.characters ? lines : lines.replace(/\s\S{0,30}$|[\ud800-\udbff]$/, "");
  return `${whole.trimEnd()} …`;
}

interface FoldedTextProps {
  text: string;
  /** In quotation marks, which the text's own direction cannot move. */
  quoted?: boolean;
  className?: string;
}

/** Someone's own words, with their line breaks. A very long text shows its opening until asked for the rest. */
export function FoldedText({ text, quoted, className }: FoldedTextProps): ReactNode {
  const [open, setOpen] = useState(false);
  const long = text.length > FOLD_ABOVE.characters || text.split("\n").length > FOLD_ABOVE.lines;
  const shown = long && !open ? opening(text) : text;
  return (
    <div>
      <blockquote dir="auto" className={clsx("whitespace-pre-wrap", className)}>
        {quoted ? (
          <>
            “<bdi>{shown}</bdi>”
          </>
        ) : (
          shown
        )}
      </blockquote>
      {long && (
        <Button size="sm" className="mt-2" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Show less" : "Read all of it"}
        </Button>
      )}
    </div>
  );
}
