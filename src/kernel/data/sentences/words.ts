/**
 * A sentence is fixed words and controls. The editor draws it, a card and a spreadsheet's cell read it as text, and an
 * import finds the values that would give that text. So what a rule says is written once.
 */
import {
  filledIn,
  listOf,
  nameFromKey,
  readChoice,
  refuse,
  same,
  type Spec,
  specAt,
  valueAt,
  withValueAt,
} from "../../rules/index.ts";
import { localize, localizeIfKey, templateOf } from "../../utils/index.ts";
import { type Model, optionsOf, readValue } from "../model.ts";

/** An item's stored values. */
export type ItemValues = Record<string, unknown>;

/** A word that can be changed. */
export interface Slot {
  id: string;
  /** Its field, where it is no more than that field's value. */
  path?: string | undefined;
  label: () => string;
  value: string;
  shown: string;
  options?: (() => Record<string, string>) | undefined;
  /** Other words for the options, which a cell may have. */
  synonyms?: () => [value: string, label: string][];
  /** Values to start from, where anything can be typed. */
  suggestions?: readonly string[] | undefined;
  tint?: string | undefined;
  /** The item with another value here. It refuses what cannot be read. */
  write: (raw: string) => ItemValues;
}

/** A part that a sentence could gain where this stands, or that it could lose. */
export interface Part {
  id: string;
  text: () => string;
  /** The fixed words that one to add begins with. */
  opening?: () => string;
  isRemoval: boolean;
  apply: () => ItemValues;
}

export type Word = string | Slot | Part;

export const isSlot = (word: Word): word is Slot => typeof word === "object" && "write" in word;
export const isPart = (word: Word): word is Part => typeof word === "object" && "apply" in word;

export const SECTIONS = ["use", "lasts", "always", "when", "around", "mod"] as const;
export type RuleSection = (typeof SECTIONS)[number];

export interface Sentence {
  id: string;
  words: Word[];
  /** Said beside it in the editor, such as what the book has. */
  note?: string | undefined;
  /** How a card words it, where a formula reads better another way. */
  said?: string | undefined;
  /** The item without it, where it can be taken away. */
  removed?: (() => ItemValues) | undefined;
}

/** One kind of sentence. */
export interface Clause {
  id: string;
  section: RuleSection;
  /** A card shows it as a figure, and not as a sentence. */
  isFigure?: boolean | undefined;
  sentences(wording: Wording): Sentence[];
  /** The item with one more of them, if it can have one. That one comes last. */
  added(wording: Wording): ItemValues | undefined;
}

export const textOf = (words: readonly Word[]): string =>
  words.map((word) => (typeof word === "string" ? word : isSlot(word) ? word.shown : "")).join("");

export type WordedKind = Pick<typeof Model, "specs" | "keyAt"> & { isWielded: boolean };

/** Words a part of an item. Its paths start from that part. */
export class Wording {
  readonly kind: WordedKind;
  readonly stored: ItemValues;
  readonly #base: string;

  constructor(kind: WordedKind, stored: ItemValues, base = "") {
    this.kind = kind;
    this.stored = stored;
    this.#base = base;
  }

  pathOf(path: string): string {
    return path ? this.#base + path : this.#base.slice(0, -1);
  }

  inside(path: string): Wording {
    return new Wording(this.kind, this.stored, `${this.pathOf(path)}.`);
  }

  specAt(path: string): Spec {
    const spec = specAt(this.kind.specs, this.pathOf(path));
    if (!spec) throw new Error(`No field at ${this.pathOf(path)}`);
    return spec;
  }

  at(path: string): unknown {
    return valueAt(this.stored, this.pathOf(path));
  }

  textAt(path: string): string {
    const value = this.at(path);
    return typeof value === "number" || typeof value === "string" ? String(value) : "";
  }

  rowsAt(path: string): unknown[] {
    return listOf(this.at(path) ?? []);
  }

  with(values: ItemValues): ItemValues {
    return Object.entries(values).reduce(
      (stored, [path, value]) => withValueAt(stored, this.pathOf(path), value),
      this.stored,
    );
  }

  /** The item with one more row in a list, or a refusal at the limit. */
  withRow(path: string, values: ItemValues, most: number): ItemValues {
    const rows = this.rowsAt(path);
    if (rows.length >= most) refuse("KERNEL.Refused.manyRules", { max: most });
    return this.with({ [path]: [...rows, filledIn(this.specAt(`${path}.0`), values)] });
  }

  withoutRow(path: string, index: number): ItemValues {
    return this.with({ [path]: this.rowsAt(path).toSpliced(index, 1) });
  }

  /** The fields that every game's rules have are called the same wherever the rule stands. */
  labelOf(path: string): string {
    const own = `${this.kind.keyAt(path)}.label`;
    return localize(game.i18n.has(own) ? own : `KERNEL.Rule.FIELDS.${path.replace(/.*\./, "")}.label`);
  }

  /** A field as a word. What `own` gives stands in place of what its spec says. */
  slot(path: string, own: Partial<Slot> = {}): Slot {
    const spec = this.specAt(path);
    const id = this.pathOf(path);
    const { value = this.textAt(path), label = (): string => this.labelOf(id) } = own;
    const listed = own.options ?? (spec.kind === "choice" ? () => optionsOf(spec) : undefined);
    const shown = own.shown ?? (listed ? (listed()[value] ?? nameFromKey(value)) : value);
    // A skill or an effect that has since been removed is still shown for what it is.
    const options = listed && (() => ({ ...(value in listed() ? {} : { [value]: shown }), ...listed() }));
    const read = (raw: string): unknown =>
      options ? readChoice(raw, label(), options()) : readValue(spec, raw, label());
    const write = own.write ?? ((raw: string) => this.with({ [path]: read(raw) }));
    return { ...own, id, path: own.write ? undefined : id, label, value, shown, options, write };
  }

  /** A choice that is no one field. Each option stands for some values. */
  choice(
    path: string,
    options: Record<string, [label: string, values: ItemValues]>,
    value: string,
    own: Partial<Slot> = {},
  ): Slot {
    const labels = Object.fromEntries(Object.entries(options).map(([key, [label]]) => [key, localizeIfKey(label)]));
    const write = (raw: string): ItemValues =>
      raw === value ? this.stored : this.with(options[readChoice(raw, "", labels)]?.[1] ?? {});
    return {
      ...this.slot(path, { ...own, value, options: () => labels, write }),
      ...(own.id && { id: this.pathOf(own.id) }),
    };
  }

  /** A language key's words. A placeholder that `parts` does not give is the field at that path. */
  phrase(key: string, parts: Record<string, Word | Word[]> = {}, count?: number): Word[] {
    return templateOf(key, count)
      .split(/\{([\w.]+)\}/)
      .flatMap((piece, index) => (index % 2 ? (parts[piece] ?? this.slot(piece)) : piece));
  }

  /** The chance to add a part. A menu calls it by its own words, with dots for its controls, or by the key with `Name` after it. */
  addition(id: string, key: string, apply: () => ItemValues): Part {
    const words = (): string =>
      templateOf(key, 2)
        .replace(/\{[\w.]+\}/g, "…")
        .replace(/^[ ,]+|[ ,]+$/g, "");
    const text = (): string => (game.i18n.has(`${key}Name`) ? localize(`${key}Name`) : words());
    return { id: `${this.pathOf(id)}+`, text, opening: () => words().replace(/….*/, ""), isRemoval: false, apply };
  }

  /** Some words, with the chance to take them away. */
  removable(id: string, words: Word[], apply: () => ItemValues): Word[] {
    const text = (): string => textOf(words).replace(/^[ ,]+|[ ,]+$/g, "");
    return [...words, { id: `${this.pathOf(id)}-`, text, isRemoval: true, apply }];
  }

  /** A phrase that is there unless its first field has the value that `off` gives it. */
  optional(key: string, on: ItemValues, off: ItemValues, parts?: () => Record<string, Word | Word[]>): Word[] {
    const [path = ""] = Object.keys(off);
    const value = this.at(path);
    if (same(value, off[path])) return [this.addition(path, key, () => this.with(on))];
    return this.removable(path, this.phrase(key, parts?.(), typeof value === "number" ? value : undefined), () =>
      this.with(off),
    );
  }
}
