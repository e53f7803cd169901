import { type DifficultyScale, type OddsChart, readOnScale } from "../../dice/index.ts";
import {
  type Bounds,
  catchRefusal,
  isBlank,
  readInteger,
  Refusal,
  refuse,
  type Text,
  valueAt,
} from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import { type Input, optionList } from "./input.ts";

export type Answers = Record<string, string | boolean>;
type Extras = Partial<Pick<Input, "hint" | "placeholder" | "wide" | "narrow" | "title" | "stepper">> & {
  chips?: Record<string, string>;
};

export interface Preview {
  name?: string;
  lines: string[];
  /** Something to think twice about. It never stops the action. */
  isWarning?: boolean;
}

/** What a choice is kept by, so that it stays the same thing when the list changes. One with no id goes by its name. */
function idOf(thing: unknown): string {
  const id = valueAt(thing, "parent.uuid") ?? valueAt(thing, "id") ?? valueAt(thing, "key");
  return typeof id === "string" ? id : "";
}

/** Tells three goblins apart. */
function numbered(names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/**
 * A dialog is a function that asks the form for each value in turn. It runs again on every keystroke, so the
 * fields, the preview and the result all come from the same code.
 */
export class Form {
  readonly inputs: Input[] = [];
  readonly previews: Preview[] = [];
  readonly buttons = new Map<string, () => unknown>();
  readonly answers: Answers;
  chart: OddsChart | undefined;
  table: { head: string[]; rows: string[][] } | undefined;
  /** The first field that could not be read. Its default stands in, so that the rest of the dialog still draws. */
  problem: Refusal | undefined;
  /** Whether it asks something that has no fair default, so that Shift-click cannot skip it. */
  needsAnswer = false;
  /** What each list of things stands at, by the field's name. */
  readonly picked: Answers = {};
  /** The names of the lists whose chosen thing is no longer on them. */
  readonly lost: string[] = [];

  constructor(answers: Answers) {
    this.answers = answers;
  }

  #section = "main";

  #add(input: Input): void {
    this.inputs.push({ ...input, section: this.#section });
  }

  /** Names the fields that `ask` adds, so that the dialog's template can place them. */
  section<Value>(name: string, ask: () => Value): Value {
    const outer = this.#section;
    this.#section = name;
    const value = ask();
    this.#section = outer;
    return value;
  }

  /** A typed value, read by `parse`. */
  read<Value>(
    name: string,
    label: Text,
    initial: string,
    parse: (raw: string) => Value,
    extras: Extras & Partial<Pick<Input, "kind">> = {},
  ): Value {
    const value = String(this.answers[name] ?? initial);
    const result = catchRefusal(() => parse(value));
    const chips =
      extras.chips &&
      Object.entries(extras.chips).map(([text, chip]) => ({ value: chip, label: text, selected: chip === value }));
    this.#add({
      kind: "text",
      ...extras,
      chips,
      name,
      label: localizeText(label),
      value,
      invalid: result instanceof Refusal,
    });
    if (!(result instanceof Refusal)) return result;
    this.problem ??= result;
    return parse(initial);
  }

  text(name: string, label: Text, initial = "", extras: Extras = {}): string {
    return this.read(name, label, initial, (raw) => raw.trim(), extras);
  }

  area(name: string, label: Text, initial = "", extras: Extras = {}): string {
    return this.read(name, label, initial, (raw) => raw, { kind: "area", wide: true, ...extras });
  }

  /** An empty field counts as 0, where 0 is allowed. */
  integer(name: string, label: Text, bounds: Bounds, initial = 0, extras: Extras = {}): number {
    const parse = (raw: string): number => readInteger(isBlank(raw) && bounds.min <= 0 ? 0 : raw, label, bounds);
    return this.read(name, label, String(initial), parse, { kind: "number", stepper: true, ...extras });
  }

  optionalInteger(
    name: string,
    label: Text,
    bounds: Bounds,
    initial: number | null,
    extras: Extras = {},
  ): number | null {
    const parse = (raw: string): number | null => (isBlank(raw) ? null : readInteger(raw, label, bounds));
    return this.read(name, label, String(initial ?? ""), parse, { kind: "number", ...extras });
  }

  /** A difficulty, with a button for each of its named steps. */
  onScale(scale: DifficultyScale, initial: number | null, mayBeNone = true): number | null {
    const chips = Object.fromEntries(
      Object.entries(scale.steps).map(([key, value]) => [localize(`${scale.names}.${key}`), String(value)]),
    );
    const parse = (raw: string): number | null =>
      readOnScale(raw, scale) ?? (mayBeNone ? null : refuse("KERNEL.Refused.empty", { label: scale.label }));
    return this.read("difficulty", scale.label, String(initial ?? ""), parse, {
      kind: "number",
      wide: true,
      chips: mayBeNone ? { ...chips, [localize("KERNEL.none")]: "" } : chips,
    });
  }

  select<Key extends string>(
    name: string,
    label: Text,
    options: Record<Key, string>,
    initial?: NoInfer<Key>,
    extras: Extras = {},
  ): Key {
    const keys = Object.keys(options) as Key[];
    const value =
      keys.find((key) => key === this.answers[name]) ?? keys.find((key) => key === initial) ?? keys[0] ?? ("" as Key);
    this.#add({
      kind: "select",
      name,
      label: localizeText(label),
      options: optionList(options, value),
      hint: extras.hint,
      wide: extras.wide,
    });
    return value;
  }

  /** One of several things, each shown by its name. With none to choose from, it refuses with `empty`. */
  pick<Thing>(
    name: string,
    label: Text,
    things: readonly Thing[],
    nameOf: (thing: Thing) => string,
    empty: Text,
    initial?: Thing,
  ): Thing {
    const names = numbered(things.map(nameOf));
    const ids = things.map((thing, index) => `#${idOf(thing) || (names[index] ?? "")}`);
    const usual = ids[things.findIndex((thing) => thing === initial || (idOf(thing) && idOf(thing) === idOf(initial)))];
    const isLost = name in this.answers && !ids.includes(String(this.answers[name]));
    const options = Object.fromEntries(ids.map((id, index) => [id, names[index] ?? ""]));
    const id = this.select(name, label, isLost ? { "": "", ...options } : options, isLost ? "" : usual, { wide: true });
    if (!things.length) throw new Refusal(empty);
    if (isLost) this.lost.push(name);
    this.picked[name] = id;
    return isLost ? refuse("KERNEL.Refused.choiceGone", { label }) : (things[ids.indexOf(id)] as Thing);
  }

  check(name: string, label: Text, initial = false, hint?: Text, about?: string): boolean {
    const checked = Boolean(this.answers[name] ?? initial);
    this.#add({
      kind: "check",
      name,
      label: localizeText(label),
      checked,
      about,
      wide: true,
      hint: hint && localizeText(hint),
    });
    return checked;
  }

  /** A file whose text is put into the field named `into`. */
  file(into: string, label: Text): void {
    this.#add({ kind: "file", name: `file.${into}`, label: localizeText(label), wide: true });
  }

  button(name: string, label: Text, use: () => unknown): void {
    this.#add({ kind: "button", name, label: localizeText(label) });
    this.buttons.set(name, use);
  }

  heading(label: Text): void {
    this.#add({
      kind: "heading",
      name: `heading.${localizeText(label)}`,
      label: localizeText(label),
      wide: true,
    });
  }

  note(label: Text, value?: string): void {
    this.#add({
      kind: "note",
      name: `note.${this.inputs.length}`,
      label: localizeText(label),
      value,
      wide: true,
    });
  }

  warn(lines: readonly Text[]): void {
    if (lines.length) this.previews.push({ lines: lines.map(localizeText), isWarning: true });
  }

  preview(lines: readonly Text[], name?: string): void {
    if (lines.length) this.previews.push({ name, lines: lines.map(localizeText) });
  }
}
