/** Reads rules from their sentences. It tries what someone could do in the editor, until that gives the text. */
import {
  type Clause,
  isSlot,
  type ItemModel,
  type ItemValues,
  RULE_SECTIONS,
  type Slot,
  Wording,
  wordingOf,
} from "../../data/index.ts";
import { catchRefusal, LIMITS, Refusal, refuse, type Text } from "../../rules/index.ts";

/** No sentence that the editor can make takes nearly this many tries. */
const MOST_TRIES = 5_000;

/** Letter case, spaces, commas and the style of quotes do not count. */
const NOISE = /[\s,"“”'’]/;

/** Where some words end in a text, if they come next in it. */
function after(text: string, start: number, words: string): number | undefined {
  let at = start;
  for (const letter of words.toLowerCase().split("")) {
    if (NOISE.test(letter)) continue;
    while (NOISE.test(text.charAt(at))) at++;
    if (text.charAt(at++).toLowerCase() !== letter) return undefined;
  }
  return at;
}

/** What could be typed into a control from some place on, the shortest first. */
function typings(text: string, start: number): [raw: string, end: number][] {
  const rest = text.slice(start, start + LIMITS.formula).replace(/\n[^]*/, "");
  const [quoted, inside = ""] = /^\s*["“](.*?)["”]/.exec(rest) ?? [];
  if (quoted) return [[inside, start + quoted.length]];
  const ends = [...rest.matchAll(/(?<=\S)(?=[\s,;%"”]|\.(?!\d)|$)|(?<=\d)(?=\p{L}+\b(?!\d))/gu)].map(
    ({ index }) => index,
  );
  return ends.map((end) => [rest.slice(0, end).replace(/^[\s"“]+/, ""), start + end]);
}

/** How far the words of a sentence that are settled reach in the text. */
type Settled = ReadonlyMap<string, number>;

class SentenceReader {
  readonly #kind: typeof ItemModel;
  readonly #text: string;
  #tries = 0;
  /** How far any try has got, and what it was refused there for. */
  furthest = 0;
  cause: Text | undefined;

  constructor(kind: typeof ItemModel, text: string) {
    this.#kind = kind;
    this.#text = text;
  }

  /** The item with the sentence that starts at some place, and where that ends. */
  read(stored: ItemValues, start: number): [ItemValues, number] | undefined {
    this.#tries = 0;
    this.furthest = start;
    this.cause = undefined;
    for (const clause of this.#kind.clauses.filter(({ section }) => RULE_SECTIONS.includes(section))) {
      const added = this.#tried(() => clause.added(new Wording(this.#kind, stored)), start);
      const found = added && this.#match(clause, added, start, new Map());
      if (found) return found;
    }
    return undefined;
  }

  #tried(change: () => ItemValues | undefined, at: number): ItemValues | undefined {
    const changed = ++this.#tries > MOST_TRIES ? undefined : catchRefusal(change);
    if (!(changed instanceof Refusal)) return changed;
    if (at >= this.furthest) this.cause ??= changed.text;
    return undefined;
  }

  #reach(at: number): void {
    if (at > this.furthest) this.cause = undefined;
    this.furthest = Math.max(this.furthest, at);
  }

  #candidates({ options, synonyms }: Slot, at: number): [raw: string, end: number][] {
    if (!options) return typings(this.#text, at);
    const named = [...Object.entries(options()), ...(synonyms?.() ?? [])].flatMap(
      ([value, label]): [string, number][] => {
        const end = after(this.#text, at, label);
        return end === undefined ? [] : [[value, end]];
      },
    );
    return named.sort(([, a], [, b]) => b - a);
  }

  /** Follows the sentence up to its first word that is not settled, and tries each thing that could be done there. */
  #match(clause: Clause, stored: ItemValues, start: number, known: Settled): [ItemValues, number] | undefined {
    const settled = new Map(known);
    let at = start;
    for (const word of clause.sentences(new Wording(this.#kind, stored)).at(-1)?.words ?? []) {
      this.#reach(at);
      if (typeof word === "string") {
        const end = after(this.#text, at, word);
        if (end === undefined) return undefined;
        at = end;
      } else if (settled.has(word.id)) at = Math.max(at, settled.get(word.id) ?? at);
      else if (isSlot(word)) return this.#fill(clause, word, start, at, settled);
      else if (!word.isRemoval) {
        settled.set(word.id, 0);
        const opening = word.opening?.() ?? "";
        const longer = after(this.#text, at, opening) === undefined ? undefined : this.#tried(word.apply, at);
        const found = longer && this.#match(clause, longer, start, settled);
        if (found) return found;
      }
    }
    this.#reach(at);
    const [ending] = /^[ \t"”]*([.;\n]|$)[\s.;]*/.exec(this.#text.slice(at)) ?? [];
    return ending === undefined ? undefined : [stored, at + ending.length];
  }

  #fill(clause: Clause, slot: Slot, start: number, at: number, settled: Settled): [ItemValues, number] | undefined {
    for (const [raw, end] of this.#candidates(slot, at)) {
      const written = this.#tried(() => slot.write(raw), at);
      const found = written && this.#match(clause, written, start, new Map([...settled, [slot.id, end]]));
      if (found) return found;
    }
    return undefined;
  }
}

/** The rules that some sentences give an item, or a refusal that says where they stop making sense. */
export function readSentences(kind: typeof ItemModel, cell: string): ItemValues {
  const text = cell.trim();
  const reader = new SentenceReader(kind, text);
  let { stored } = wordingOf(kind, {});
  for (let at = 0; at < text.length;) {
    const quoted = (from: number): string =>
      text
        .slice(from, from + 80)
        .replace(/^[\s,]+|\n[^]*/g, "")
        .trim();
    [stored, at] =
      reader.read(stored, at) ??
      refuse(quoted(reader.furthest) ? "KERNEL.Refused.sentence" : "KERNEL.Refused.sentenceEnd", {
        text: quoted(at),
        rest: quoted(reader.furthest),
        cause: reader.cause ?? "",
      });
  }
  return stored;
}
