/** What the rules read of a creature. */
import {
  addedTo,
  BLANK_EFFECT,
  type Creature,
  type CreatureRules,
  effectsOf,
  isHit,
  modifiersOf,
  type PlainItem,
  type Reading,
  type World,
} from "../../../kernel/engine/index.ts";
import { changed, clamp, isOneOf, LIMITS } from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import {
  type Attribute,
  ATTRIBUTES,
  type Defense,
  DEFENSES,
  type Modifier,
  POOLS,
  ROLL_KINDS,
  type State,
} from "./character.ts";
import { ruleFor } from "./intents.ts";
import { DIFFICULTIES } from "./pool.ts";

export interface MagitechItem extends PlainItem {
  modifiers: Modifier[];
  /** A weapon's or a spell's modifiers count only on its own rolls. */
  isForOwnRolls: boolean;
}

/** Each with its bonuses, but without what effects add. */
export interface Traits {
  attributes: Record<Attribute, number>;
  skills: Record<string, { rank: number; mastery: boolean }>;
  defenses: Record<Defense, number>;
  armor: number;
}

export type MagitechCreature = Creature<State, Traits, MagitechItem>;
export type MagitechWorld = World<MagitechCreature>;

export const defenseOf = (state: State, own: number): number =>
  clamp(own + addedTo(BOOK, { state }, "defense"), 0, LIMITS.stat);

/** The rows that bear on a roll with a skill, each with the name and the key of where it comes from. */
function rowsOn({ items, state }: MagitechCreature, skill: string, counts: (item: MagitechItem) => boolean) {
  const effects = effectsOf(state).map((effect) => ({
    id: effect.id,
    name: effect.item.name,
    modifiers: modifiersOf(effect).flatMap((row) => (isOneOf(ROLL_KINDS, row.kind) ? { ...row, kind: row.kind } : [])),
  }));
  return [...items.filter(counts), ...effects]
    .flatMap(({ id, name, modifiers }) => modifiers.map((row, index) => ({ ...row, name, key: `${id}:${index}` })))
    .filter((row) => !row.skill || row.skill === skill);
}

export const modifiersFor = (
  creature: MagitechCreature,
  skill: string,
  itemId = "",
): (Modifier & { key: string; name: string })[] =>
  rowsOn(creature, skill, ({ id, isForOwnRolls }) => !isForOwnRolls || id === itemId).filter(
    ({ kind }) => kind !== "nullifies",
  );

/** A situational nullifier is the GM's to apply, from the card. */
export const nullifies = (target: MagitechCreature, skill: string): boolean =>
  rowsOn(target, skill, () => true).some(({ kind, situational }) => kind === "nullifies" && !situational);

function read(creature: MagitechCreature, { of, key = "" }: Reading): unknown {
  const { state } = creature;
  const [first = "", skill = ""] = key.split(",");
  if (of === "target")
    return [isOneOf(DEFENSES, first) && defenseOf(state, state.defenses[first].value), nullifies(creature, skill)];
  const rows = modifiersFor(creature, skill).map(({ name, kind, value }) => [name, kind, value]);
  return [isOneOf(ATTRIBUTES, first) && state.attributes[first].value, state.skills[skill]?.rank, rows];
}

export const creatureRules: CreatureRules<MagitechCreature> = {
  effectType: "magitechEffect",
  severitiesAddUp: false,
  blankEffect: { ...BLANK_EFFECT, check: { attribute: "", difficulty: DIFFICULTIES.moderate } },
  ruleFor,
  standing: ({ hp }) => (hp.value ? "up" : "down"),
  book: BOOK,
  carriedBy: () => [],
  scope: ({ traits }) => traits.attributes,
  canAct: ({ hp }) => hp.value > 0,
  pools: POOLS,
  actions: ["action"],
  lengthUnit: "metres",
  nameOf: (_kind, key) => key,
  isDamage: isHit,
  damageTypesIn: () => [],
  condition: () => (state) => changed(state, {}),
  gainActions: () => (state) => changed(state, {}),
  canPay: () => true,
  pay: () => undefined,
  /** An effect's damage goes past armor, since it is on its bearer already. */
  tick: (_bearer, kind, amount) =>
    ruleFor({ kind: "move", amounts: kind === "damage" ? { hp: -amount } : { [kind]: amount } }),
  on: {},
  read,
};
