import { type AnyModel, type FieldPath, optionsOf } from "../data/index.ts";
import { nameFromKey, valueAt } from "../rules/index.ts";
import { localize, localizeText, nameAt } from "../utils/index.ts";

/** One control, as `form-group.hbs` draws it on a sheet and `input.hbs` in a dialog. */
export interface Input {
  kind: "text" | "number" | "select" | "check" | "area" | "heading" | "note" | "button" | "card";
  name: string;
  label: string;
  value?: string;
  checked?: boolean;
  options?: { value: string; label: string; selected: boolean }[];
  /** Buttons that fill in a common value. */
  chips?: { value: string; label: string; selected: boolean }[];
  stepper?: boolean;
  hint?: string;
  placeholder?: string;
  wide?: boolean;
  narrow?: boolean;
  /** Read out in place of a label that makes sense only under its heading. */
  title?: string;
  invalid?: boolean;
  /** The UUID of an item to show in a tooltip. */
  about?: string;
  /** A picture, and a few words under the label. */
  img?: string | null;
  detail?: string;
  warning?: string;
  /** Tells the cards of one field apart. */
  id?: string;
  /** Where its dialog's template puts it. */
  section?: string;
}

export const optionList = (options: Record<string, string>, chosen: string): NonNullable<Input["options"]> =>
  Object.entries(options).map(([value, label]) => ({ value, label, selected: value === chosen }));

/** The control for a stored value. It shows the source, so that saving never stores an effect's bonus. */
export function inputAt(model: AnyModel, path: string, prefix = "system"): Input {
  const spec = model.specAt(path);
  if (!spec) throw new Error(`${model.parent.type} has no field at ${path}`);
  const stored = valueAt(model.stored, path);
  const value = typeof stored === "number" || typeof stored === "string" ? String(stored) : "";
  const hintKey = `${model.keyAt(path)}.hint`;
  const base = {
    name: `${prefix}.${path}`,
    label: localizeText(model.labelAt(path)),
    hint: game.i18n.has(hintKey) ? localize(hintKey) : undefined,
    value,
  };
  if (spec.kind === "flag") return { ...base, kind: "check", checked: stored === true };
  if (spec.kind !== "choice") return { ...base, kind: spec.kind === "integer" ? "number" : "text" };
  // A skill that the GM has since removed is still shown for what it is.
  const options = optionsOf(spec);
  const known =
    value in options ? options : { [value]: value.includes(".") ? nameAt(value) : nameFromKey(value), ...options };
  return { ...base, kind: "select", options: optionList(known, value) };
}

/** As `inputAt`, for a path that the compiler can check. */
export const inputFor = <Instance extends AnyModel & { fieldValues?: object }>(
  model: Instance,
  path: FieldPath<Instance>,
  prefix?: string,
): Input => inputAt(model, path, prefix);
