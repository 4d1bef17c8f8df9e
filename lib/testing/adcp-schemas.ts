import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { expect } from "vitest";

const FOLDER = path.join(import.meta.dirname, "../../node_modules/@adcp/sdk/dist/lib/schemas-data/3.1");

const ajv = new Ajv({ strict: false, validateSchema: false, inlineRefs: false });
addFormats(ajv);

// Some files are copies, under another path, of the one that their id names.
const ids = new Map<string, string>();
for (const file of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".json") || file.startsWith("bundled")) continue;
  const schema: { $id?: string } = JSON.parse(readFileSync(path.join(FOLDER, file), "utf8"));
  const [, name] = schema.$id?.match(/^\/schemas\/[^/]+\/(.+)\.json$/) ?? [];
  if (!schema.$id || `${name}.json` !== file) continue;
  ajv.addSchema(schema);
  ids.set(file, schema.$id);
}

/** Checks a value against one of AdCP's official schemas, such as "media-buy/get-products-response". */
export function expectValidAdcp(schemaName: string, value: unknown): void {
  const id = ids.get(`${schemaName}.json`);
  const validate = id && ajv.getSchema(id);
  if (!validate) throw new Error(`AdCP has no schema named ${schemaName}.`);
  validate(value);
  const problems = (validate.errors ?? []).map(({ instancePath, message }) => `${instancePath} ${message}`);
  expect(problems, `Not a valid ${schemaName}`).toEqual([]);
}
