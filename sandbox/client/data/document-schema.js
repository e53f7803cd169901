/** A document's own fields, for forms to draw. What is stored is checked against the class's `shape`. */
import { isPlain } from "../../common/objects.js";
import { ArrayField, ObjectField, SchemaField } from "./holding-fields.js";
import { AnyField, BooleanField, FilePathField, HTMLField, NumberField, StringField } from "./value-fields.js";

const schemas = new WeakMap();

function fieldFor(key, initial) {
  if (key === "name") return new StringField({ required: true, blank: false, label: "Name" });
  if (["img", "src"].includes(key)) return new FilePathField({ categories: ["IMAGE"], label: "Image" });
  if (["content", "description"].includes(key)) return new HTMLField();
  if (Array.isArray(initial)) return new ArrayField(new AnyField());
  if (isPlain(initial)) return Object.keys(initial).length ? schemaFor(initial) : new ObjectField();
  return new ({ boolean: BooleanField, number: NumberField }[typeof initial] ?? StringField)({ initial });
}

const schemaFor = (shape) =>
  new SchemaField(Object.fromEntries(Object.entries(shape).map(([key, initial]) => [key, fieldFor(key, initial)])));

export function schemaOf(shape) {
  if (!schemas.has(shape)) schemas.set(shape, schemaFor(shape));
  return schemas.get(shape);
}
