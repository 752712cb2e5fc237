import { Ajv2020 } from "ajv/dist/2020.js";
import { documents, OPENAPI, type Json, type Place } from "./documents";

/** Only a name for the folder, against which references are resolved. */
const BASE = "file:///api/";

const isObject = (value: unknown): value is Json => typeof value === "object" && value !== null;

const closed = (schema: unknown) => ({ ...(schema as Json), unevaluatedProperties: false });

/**
 * The published schemas allow further keys, since later versions may add some. This version may send none, so each
 * schema that describes a whole value is closed. The parts of an allOf describe only some of one, and stay open.
 */
function closeValues(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(closeValues);
  if (!isObject(node)) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closeValues(value)]));
  if (copy.items) copy.items = closed(copy.items);
  // Without a type, the properties only narrow what another part has declared.
  if (copy.type && isObject(copy.properties)) {
    copy.properties = Object.fromEntries(Object.entries(copy.properties).map(([key, value]) => [key, closed(value)]));
  }
  return copy;
}

// A keyword that JSON Schema does not have, such as a misspelt one, fails to compile.
const ajv = new Ajv2020({ strictTypes: false, inlineRefs: false, formats: { password: true } });
ajv.addVocabulary(Object.keys(documents[OPENAPI]!));
for (const [name, document] of Object.entries(documents)) ajv.addSchema(closeValues(document) as Json, BASE + name);

/** Throws if the schema at that place is not sound. */
export function compile([file, ...keys]: Place) {
  const pointer = keys.map((key) => `/${encodeURIComponent(key.replaceAll("/", "~1"))}`).join("");
  const name = `closed:${file}${pointer}`;
  return ajv.getSchema(name) ?? ajv.addSchema(closed({ $ref: `${BASE}${file}#${pointer}` }), name).getSchema(name)!;
}

/** What is wrong with the value, by the schema at that place. */
export function faultsIn(value: unknown, place: Place): string[] {
  const validate = compile(place);
  if (validate(value)) return [];
  return validate.errors!.map(({ instancePath, message, params }) =>
    `${instancePath} ${message} ${JSON.stringify(params)}`.trim(),
  );
}
