import { build } from "esbuild";
import { ESLint } from "eslint";
import { describe, expect, it } from "vitest";

describe("the lint rules", () => {
  const eslint = new ESLint();

  it.each([
    ["lib/core/new.ts", `export { every } from "@/lib/jobs/every";`, ["import-x/no-restricted-paths"]],
    ["lib/core/new.ts", `export type { Job } from "../jobs/every";`, ["import-x/no-restricted-paths"]],
    ["lib/ledger/new.ts", `export { every } from "@/lib/jobs/every";`, []],
    ["lib/server/new.ts", `import "@/lib/testing/database";`, ["import-x/no-restricted-paths"]],
    ["lib/db/connect.ts", `export { openDatabase } from "./database";`, ["import-x/no-cycle"]],
    ["app/new.tsx", `export { sql } from "@/lib/db/scope";`, ["@typescript-eslint/no-restricted-imports"]],
    ["app/new.tsx", `export type { Scope } from "@/lib/db/scope";`, []],
    ["lib/core/new.ts", `export type Anything = any;`, ["@typescript-eslint/no-explicit-any"]],
  ])("in %s, `%s` breaks %j", async (filePath, code, rules) => {
    const [result] = await eslint.lintText(code, { filePath });
    expect(result.messages.map((message) => message.ruleId)).toEqual(rules);
  });
});

describe("the pages", () => {
  async function databaseCodeReachedFrom(entryPoints) {
    const { metafile } = await build({
      entryPoints,
      bundle: true,
      packages: "external",
      external: ["*.css"],
      format: "esm",
      outdir: "unused",
      write: false,
      metafile: true,
      logLevel: "silent",
    });
    return Object.keys(metafile.inputs).filter((path) => path.startsWith("lib/db/"));
  }

  it("reach no database code, however indirectly", async () => {
    expect(await databaseCodeReachedFrom(["lib/server/serve.ts"])).toContain("lib/db/database.ts");
    expect(await databaseCodeReachedFrom(["app/**/*.tsx", "app/**/*.ts"])).toEqual([]);
  });
});
