import { type DifficultyScale, type OddsChart, readOnScale } from "../dice/index.ts";
import {
  type Bounds,
  catchRefusal,
  i18nText,
  isBlank,
  readInteger,
  Refusal,
  refuse,
  type Text,
  valueAt,
} from "../rules/index.ts";
import { localize, localizeText } from "../utils/index.ts";
import { type Input, optionList } from "./input.ts";

export type Answers = Record<string, string | boolean>;
type Extras = Partial<
  Pick<Input, "hint" | "placeholder" | "wide" | "narrow" | "title" | "stepper" | "img" | "detail" | "about">
> & {
  chips?: Record<string, string>;
};

/** Something to choose by its picture. */
export type ChoiceCard = Pick<Input, "label" | "img" | "detail" | "warning" | "about" | "narrow"> & { id: string };

/** Sets one of a dialog's fields, as if the user had. */
export type Answer = (name: string, value: string | boolean) => unknown;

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

export const isSearch = (name = ""): boolean => /(^|\.)search$/.test(name);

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
  readonly buttons = new Map<string, (answer: Answer) => unknown>();
  /** What the dialog's own template shows besides the fields, whether or not they can be read. */
  readonly context: Record<string, unknown> = {};
  /** Where set, the main button gives this answer and the dialog stays open. */
  next: { label: Text; name: string; value: string } | undefined;
  readonly answers: Answers;
  chart: OddsChart | undefined;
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

  /** A box that narrows the list with this name. Enter in it does not confirm the dialog. */
  search(list: string, extras: Extras = {}): string {
    return this.text(`${list}.search`, i18nText("KERNEL.Browser.search"), "", extras);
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
      // With no value, an option whose own is empty is marked as chosen too, and a redraw shows that one.
      value,
      options: optionList(options, value),
      img: extras.img,
      detail: extras.detail,
      about: extras.about,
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

  /** One of some cards. It returns the id of the one that is chosen. */
  card(name: string, cards: readonly ChoiceCard[], initial = ""): string {
    const chosen = [this.answers[name], initial].find((id) => cards.some((card) => card.id === id)) ?? "";
    for (const card of cards) this.#add({ ...card, kind: "card", name, value: card.id, checked: card.id === chosen });
    return String(chosen);
  }

  /** A card that can be ticked. */
  tick(name: string, card: ChoiceCard, checked: boolean): void {
    this.#add({ ...card, kind: "card", name, value: checked ? "" : "true", checked });
  }

  /** Notes why the answers will not do, and lets the rest of the dialog draw. */
  require(check: () => unknown): void {
    const result = catchRefusal(check);
    if (result instanceof Refusal) this.problem ??= result;
  }

  button(name: string, label: Text, use: (answer: Answer) => unknown, wide = false): void {
    this.#add({ kind: "button", name, label: localizeText(label), wide });
    this.buttons.set(name, use);
  }

  /** `key` tells apart headings that read alike. */
  heading(label: Text, key = localizeText(label)): void {
    this.#add({ kind: "heading", name: `heading.${key}`, label: localizeText(label), wide: true });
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
