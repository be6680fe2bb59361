// Turns each schema that tools/schema.py wrote into a module of types beside it.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const folder = new URL("../src/generated/", import.meta.url);

/** Rewrites what the generator doesn't know: tuples in the 2020 style, and titles meant for people. */
function adapt(schema) {
  if (typeof schema !== "object" || schema === null) return;
  delete schema.title;
  if (schema.prefixItems) {
    schema.items = schema.prefixItems;
    delete schema.prefixItems;
  } else if (schema.type === "array") {
    delete schema.minItems;
    delete schema.maxItems;
  }
  if (schema.type === "object" && !schema.properties) schema.additionalProperties ??= true;
  // The server writes every field, defaults included.
  if (schema.properties) schema.required = Object.keys(schema.properties);
  const children = [schema.$defs, schema.properties, schema.anyOf].flatMap((group) => Object.values(group ?? {}));
  for (const child of [...children, schema.additionalProperties, schema.items].flat()) adapt(child);
  if (!["type", "$ref", "anyOf", "enum", "$defs"].some((key) => key in schema)) schema.tsType = "unknown";
}

for (const file of await readdir(folder)) {
  if (!file.endsWith(".schema.json")) continue;
  const schema = JSON.parse(await readFile(new URL(file, folder), "utf8"));
  adapt(schema);
  const properties = Object.fromEntries(Object.keys(schema.$defs).map((key) => [key, { $ref: `#/$defs/${key}` }]));
  const options = { additionalProperties: false, format: false };
  const types = await compile({ ...schema, type: "object", properties }, "Schema", options);
  await writeFile(new URL(file.replace(".schema.json", ".ts"), folder), types);
}
