/** The Handlebars helpers that turn a field's path into its control. A path that the model lacks is an error. */
import { type AnyModel, ItemModel } from "../data/index.ts";
import { listOf, valueAt } from "../rules/index.ts";
import { localize } from "../utils/index.ts";
import { tipAttribute } from "./cards.ts";
import { type Input, inputAt } from "./input.ts";

const isShown = (model: AnyModel, path: string): boolean => !(model instanceof ItemModel) || model.shows(path);

interface RowsContext {
  path: string;
  rows: { key: string; inputs: Input[] }[];
  empty: string;
  add: string;
}

/** Nothing, where the field means nothing for the item as it is. */
function tmField(model: AnyModel, given: string | Handlebars.SafeString): Input | undefined {
  // Foundry's `concat` helper gives a SafeString.
  const path = given.toString();
  return !model.specAt(path) || isShown(model, path) ? inputAt(model, path) : undefined;
}

function tmRows(model: AnyModel, path: string): RowsContext | undefined {
  const row = model.specAt(`${path}.0`);
  if (row?.kind !== "group") throw new Error(`${model.parent.type} has no list at ${path}`);
  if (!isShown(model, path)) return undefined;
  const rows = listOf(valueAt(model.stored, path)).map((_, index) => {
    const key = `${path}.${index}`;
    return { key, inputs: Object.keys(row.fields).flatMap((field) => tmField(model, `${key}.${field}`) ?? []) };
  });
  const words = model.keyAt(path);
  return { path, rows, empty: localize(`${words}.empty`), add: localize(`${words}.add`) };
}

let textField: foundry.data.fields.DataField.Any | undefined;

/**
 * The field from which `formGroup` and `formInput` draw a control. A model's own number field would be drawn as
 * `type="number"`, which takes neither "+5" nor "30 ft".
 */
const tmTextField = (): object => (textField ??= new foundry.data.fields.StringField({ required: true, blank: false }));

const tmAria = (label: string | undefined, isInvalid: boolean | undefined): Record<string, string> => ({
  ...(label && { label }),
  ...(isInvalid && { invalid: "true" }),
});

export const FIELD_HELPERS = {
  tmAria,
  tmTextField,
  tmField,
  tmRows,
  tmTip: (title: string, text: string) => tipAttribute({ title, sentences: text ? [text] : [] }),
};
