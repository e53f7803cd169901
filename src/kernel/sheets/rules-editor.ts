/** The editor of an item's rules. Each is a sentence whose words are controls. */
import { closest, type Input, optionList } from "../applications/index.ts";
import {
  type Clause,
  current,
  isPart,
  isSlot,
  type ItemModel,
  type ItemValues,
  RULE_SECTIONS,
  type RuleSection,
  type RuleWords,
  SECTIONS,
  type Sentence,
  sentencesIn,
  sentenceText,
  type Slot,
  type Word,
  Wording,
  wordingOf,
} from "../data/index.ts";
import { NO_AURA } from "../engine/index.ts";
import { catchRefusal, changesBetween, LIMITS, NO_PIECES, Refusal, refuse } from "../rules/index.ts";
import { saveValue } from "../transactions/index.ts";
import { localize, update } from "../utils/index.ts";

interface WordContext {
  text?: string;
  slot?: Pick<Slot, "shown" | "value" | "tint" | "suggestions"> & {
    id: string;
    key: string;
    label: string;
    list: string;
    options: Input["options"];
  };
}

/** A button in a menu. */
interface Entry {
  key: string;
  text: string;
  icon: string;
}

export interface RulesContext {
  sections: {
    id: string;
    heading: string;
    sentences: { id: string; text: string; words: WordContext[]; note?: string | undefined; menu: Entry[] }[];
  }[];
  additions: { heading: string; entries: Entry[] }[];
  examples: Entry[];
}

const wordingFor = ({ kind, stored }: ItemModel): Wording => wordingOf(kind, stored);

/** The item with an example's rules added to its own. */
function withExample(wording: Wording, { aura, ...lists }: RuleWords["examples"][number]): ItemValues {
  const start = aura ? wording.with({ aura: { ...NO_AURA, ...aura } }) : wording.stored;
  return Object.entries(lists).reduce(
    (stored, [path, row]) => new Wording(wording.kind, stored).withRow(path, row, LIMITS.rules),
    start,
  );
}

/** Every change that a button of the editor can make, by its key. */
function changesOf(item: ItemModel): Map<string, () => ItemValues | undefined> {
  const wording = wordingFor(item);
  const { clauses, ruleWords } = item.kind;
  const changes = new Map<string, () => ItemValues | undefined>();
  for (const clause of clauses) {
    changes.set(`add ${clause.id}`, () => clause.added(wording));
    for (const { id, words, removed } of clause.sentences(wording)) {
      changes.set(`remove ${id}`, () => removed?.());
      for (const part of words.filter(isPart)) changes.set(`${id} ${part.id}`, part.apply);
    }
  }
  for (const [index, example] of (ruleWords?.examples ?? []).entries())
    changes.set(`example ${index}`, () => withExample(wording, example));
  return changes;
}

function wordContext(word: Word, sentence: string, sheetId: string): WordContext | [] {
  if (!isSlot(word)) return isPart(word) || !word ? [] : { text: word };
  const { id, shown, value, tint, suggestions, options } = word;
  const list = `${sheetId}-${id}`.replace(/\W/g, "-");
  return {
    slot: {
      id,
      shown,
      value,
      tint,
      suggestions,
      list,
      key: sentence,
      label: word.label(),
      options: options && optionList(options(), value),
    },
  };
}

function menuOf({ id, words, removed }: Sentence): Entry[] {
  const parts = words.filter(isPart).toSorted((a, b) => Number(a.isRemoval) - Number(b.isRemoval));
  return [
    ...parts.map(({ id: part, text, isRemoval }) => ({
      key: `${id} ${part}`,
      text: isRemoval ? localize("KERNEL.Rule.removePart", { text: text() }) : text(),
      icon: isRemoval ? "minus" : "plus",
    })),
    ...(removed ? [{ key: `remove ${id}`, text: localize("KERNEL.Rule.remove"), icon: "trash" }] : []),
  ];
}

export function rulesContext(item: ItemModel, sheetId: string): RulesContext | undefined {
  const { kind } = item;
  if (!kind.clauses.length) return undefined;
  const wording = wordingFor(item);
  const inSection = (section: RuleSection): Clause[] => kind.clauses.filter((clause) => clause.section === section);
  const heading = (section: RuleSection): string =>
    localize(`KERNEL.Rule.Section.${section}`, { name: wording.textAt("mod.name") });
  // A menu shows each kind of rule as the sentence that it would start as.
  const offer = (clause: Clause): Entry | [] => {
    const added = catchRefusal(() => clause.added(wording));
    const first = added && !(added instanceof Refusal) && clause.sentences(new Wording(kind, added)).at(-1);
    return first ? { key: `add ${clause.id}`, text: sentenceText(first), icon: "plus" } : [];
  };
  const sentences = (section: RuleSection): RulesContext["sections"][number]["sentences"] =>
    inSection(section)
      .flatMap((clause) => clause.sentences(wording))
      .map((one) => ({
        id: one.id,
        text: sentenceText(one),
        note: one.note,
        words: one.words.flatMap((word) => wordContext(word, one.id, sheetId)),
        menu: menuOf(one),
      }));
  const example = (one: RuleWords["examples"][number]): string =>
    sentencesIn(kind, withExample(wordingOf(kind, {}), one), ...RULE_SECTIONS).join(" ");
  return {
    sections: SECTIONS.map((id) => ({ id, heading: heading(id), sentences: sentences(id) })).filter(
      (one) => one.sentences.length,
    ),
    additions: SECTIONS.map((id) => ({ heading: heading(id), entries: inSection(id).flatMap(offer) })).filter(
      ({ entries }) => entries.length,
    ),
    examples: (kind.ruleWords?.examples ?? []).map((one, index) => ({
      key: `example ${index}`,
      text: example(one),
      icon: "plus",
    })),
  };
}

/** Stores the fields that differ. A list is stored whole, since Foundry replaces arrays whole. */
async function store(item: ItemModel, stored: ItemValues | undefined): Promise<void> {
  const changes = changesBetween(
    item.stored,
    stored ?? refuse("KERNEL.Refused.changedSince", { label: item.name }),
    NO_PIECES,
  );
  if (changes.length)
    await update(item.parent, Object.fromEntries(changes.map(({ path, to }) => [`system.${path}`, to])));
}

/** Each edit is worked out from what the last one stored. */
const edits = new WeakMap<Item, Promise<unknown>>();

function inTurn(item: ItemModel, edit: (now: ItemModel) => Promise<void>): Promise<void> {
  const done = (edits.get(item.parent) ?? Promise.resolve()).then(() => edit(current(item)));
  edits.set(item.parent, Promise.allSettled([done]));
  return done;
}

export const changeRules = (item: ItemModel, key: string): Promise<void> =>
  inTurn(item, (now) => store(now, changesOf(now).get(key)?.()));

/** Saves what was typed or chosen in one word of a sentence. */
export const saveWord = (item: ItemModel, sentence: string, id: string, raw: string): Promise<void> =>
  inTurn(item, (now) => {
    const sentences = now.kind.clauses.flatMap((clause) => clause.sentences(wordingFor(now)));
    const slot = sentences
      .find((one) => one.id === sentence)
      ?.words.filter(isSlot)
      .find((one) => one.id === id);
    // A plain number may be one that rules change too, as an effect's severity is.
    return slot?.path && !slot.options ? saveValue(now, slot.path, raw) : store(now, slot?.write(raw));
  });

/** A menu opens in view. It closes on Escape, and on a click anywhere else. */
export function tendMenus(frame: HTMLElement): void {
  const open = (): HTMLDetailsElement[] => [...frame.querySelectorAll<HTMLDetailsElement>("details.tm-menu[open]")];
  frame.addEventListener("toggle", () => open()[0]?.lastElementChild?.scrollIntoView({ block: "nearest" }), true);
  frame.addEventListener("click", (event) => {
    for (const menu of open()) if (menu !== closest(event, "details.tm-menu")) menu.open = false;
  });
  frame.addEventListener("keydown", (event) => {
    for (const menu of event.key === "Escape" ? open() : []) {
      event.stopPropagation();
      menu.open = false;
      menu.querySelector("summary")?.focus();
    }
  });
}

/** Closes a button's menu. What it returns takes the focus to the first word that has come since, or else to the menu. */
export function leaveMenu(button: HTMLElement): () => void {
  const menu = button.closest("details");
  const editor = button.closest(".tm-rules");
  const words = (): HTMLElement[] => [...(editor?.querySelectorAll<HTMLElement>("[data-sentence]") ?? [])];
  const before = words();
  menu?.removeAttribute("open");
  return () => {
    const summary = (menu?.isConnected ? menu : editor?.querySelector(".tm-rule-tools"))?.querySelector("summary");
    (words().find((word) => !before.includes(word)) ?? summary)?.focus();
  };
}
