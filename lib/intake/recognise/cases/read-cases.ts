import { readFileSync } from "node:fs";

/** Each line is one or more answers and then an invented text, with tabs between. The text's own are escaped. */
export function readCases(path: string): { text: string; answers: string[] }[] {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .map((cells) => ({
      text: (cells.at(-1) ?? "").replaceAll("\\n", "\n").replaceAll("\\t", "\t"),
      answers: cells.slice(0, -1),
    }));
}
