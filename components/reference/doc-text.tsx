import type { ReactNode } from "react";

const BLOCK = /^```[^]*?^```|(?:^.+\n?)+/gm;

/** Links lead to files that no page serves, so only their words are kept. */
function inline(text: string): ReactNode {
  return text
    .replace(/!?\[([^\]]+)\]\([^)]+\)/g, "$1")
    .split(/`([^`]+)`/)
    .map((part, place) => (place % 2 === 1 ? <code key={place}>{part}</code> : part.replaceAll("**", "")));
}

function Table({ lines }: { lines: string[] }): ReactNode {
  const [head = [], , ...rows] = lines.map((line) => line.split(/(?<!\\)\|/).slice(1, -1));
  const cells = (row: string[], Cell: "th" | "td"): ReactNode =>
    row.map((cell, place) => (
      <Cell key={place} className="min-w-24 py-1 pr-4 text-left align-top [th&]:font-medium">
        {inline(cell.replaceAll("\\|", "|"))}
      </Cell>
    ));
  return (
    <div tabIndex={0} className="overflow-x-auto">
      <table className="w-full wrap-normal">
        <thead>
          <tr>{cells(head, "th")}</tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place} className="border-t">
              {cells(row, "td")}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The little Markdown that the documentation uses: paragraphs, lists, tables and code. */
export function DocText({ text }: { text: string }): ReactNode {
  return (text.match(BLOCK) ?? []).map((block, place) => {
    const lines = block.trim().split("\n");
    if (block.startsWith("|")) return <Table key={place} lines={lines} />;
    if (block.startsWith("```")) {
      return (
        <pre key={place} className="rounded-md bg-subtle p-3 font-mono text-xs whitespace-pre-wrap">
          {lines.slice(1, -1).join("\n")}
        </pre>
      );
    }
    return lines.map((line, at) => <p key={`${place}.${at}`}>{inline(line.replace(/^- /, "• "))}</p>);
  });
}
