import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { expect } from "vitest";

const FOLDER = path.join(import.meta.dirname, "../../node_modules/@adcp/sdk/dist/lib/schemas-data/3.1");

const ajv = new Ajv({ strict: false, validateSchema: false, inlineRefs: false });
addFormats(ajv);

// The bundled folder repeats the others with their references written out.
for (const file of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".json") || file.startsWith("bundled")) continue;
  const schema: { $id?: string } = JSON.parse(readFileSync(path.join(FOLDER, file), "utf8"));
  if (schema.$id) ajv.addSchema(schema, file.slice(0, -".json".length));
}

/** Checks a value against one of AdCP's official schemas, such as "media-buy/get-products-response". */
export function expectValidAdcp(schemaName: string, value: unknown): void {
  const validate = ajv.getSchema(schemaName);
  if (!validate) throw new Error(`AdCP has no schema named ${schemaName}.`);
  validate(value);
  const problems = (validate.errors ?? []).map(({ instancePath, message }) => `${instancePath} ${message}`);
  expect(problems, `Not a valid ${schemaName}`).toEqual([]);
}
