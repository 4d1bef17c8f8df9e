import { parseArgs } from "node:util";
import { isMisread, SCORED_FIELDS, scoreFolder, VERDICTS, type Mark } from "./score";

function row(name: string, marks: Mark[]): string {
  const shares = VERDICTS.map((verdict) => {
    const count = marks.filter((mark) => mark.verdict === verdict).length;
    return `${count} (${((100 * count) / marks.length).toFixed(1)}%)`.padStart(14);
  });
  return name.padEnd(12) + shares.join("");
}

const { positionals: folders, values } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" } },
});
if (folders.length === 0) {
  console.error("Usage: npm run score -- [--misses] FOLDER…");
  process.exitCode = 1;
}
for (const folder of folders) {
  const marks = await scoreFolder(folder);
  console.log(`\n${folder}: ${marks.length / SCORED_FIELDS.length} documents`);
  console.log("".padEnd(12) + VERDICTS.map((verdict) => verdict.padStart(14)).join(""));
  for (const field of SCORED_FIELDS)
    console.log(
      row(
        field,
        marks.filter((mark) => mark.field === field),
      ),
    );
  console.log(row("all", marks));
  console.log(`Misread amounts and dates: ${marks.filter(isMisread).length}`);
  for (const { file, field, verdict, expected, found } of values.misses ? marks : []) {
    if (verdict !== "right")
      console.log(
        `${file} ${field} ${verdict}: ${JSON.stringify(found)}, labelled ${JSON.stringify(expected)}`,
      );
  }
}
