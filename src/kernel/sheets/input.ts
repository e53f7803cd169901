import { say } from "../language.ts";
import { type Model, optionsOf } from "../models/model.ts";
import { nameFromKey } from "../rules/names.ts";
import { valueAt } from "../rules/values.ts";

/** One control, as `templates/kernel/input.hbs` draws it. */
export interface Input {
  kind: "text" | "number" | "select" | "check" | "area" | "file" | "heading" | "note" | "button";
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
}

export const optionList = (options: Record<string, string>, chosen: string): NonNullable<Input["options"]> =>
  Object.entries(options).map(([value, label]) => ({ value, label, selected: value === chosen }));

/** The control for a stored value. It shows the source, so that saving never stores an effect's bonus. */
export function inputFor(model: Model<Actor> | Model<Item>, path: string, prefix = "system"): Input {
  const spec = model.specAt(path);
  const stored = valueAt(model.stored, path);
  const value = typeof stored === "number" || typeof stored === "string" ? String(stored) : "";
  const base = { name: `${prefix}.${path}`, label: say(model.labelAt(path)), value };
  if (spec?.kind === "flag") return { ...base, kind: "check", checked: stored === true };
  if (spec?.kind !== "choice") return { ...base, kind: spec?.kind === "whole" ? "number" : "text" };
  // A skill that the GM has since removed is still shown for what it is.
  const options = optionsOf(spec);
  return {
    ...base,
    kind: "select",
    options: optionList(value in options ? options : { [value]: nameFromKey(value), ...options }, value),
  };
}
