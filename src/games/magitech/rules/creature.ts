/** What the rules read of a creature: its items, its effects, and the numbers that follow from them. */
import {
  addedTo,
  type Circumstances,
  type Counted,
  type Creature,
  effectByKey,
  hasRules,
  holds,
  isAboutTheTarget,
  type Means,
  modifiersFor,
  modifiersOf,
  type PlainItem,
  rowsIn,
  type RuleSource,
  sourcesIn,
  totalOfRows,
  whileHeld,
  withStatRows,
  type World,
} from "../../../kernel/engine/index.ts";
import { clamp, isOneOf, LIMITS } from "../../../kernel/rules/index.ts";
import { BOOK, ruled } from "./book.ts";
import { type Attribute, type Defense, type Modifier, POOL_KINDS, type State } from "./character.ts";

export interface MagitechItem extends PlainItem {
  /** A weapon's or a spell's rules about rolling count only on its own rolls. */
  isWielded: boolean;
}

/** Each with its bonuses, but without what modifiers add. */
export interface Traits {
  attributes: Record<Attribute, number>;
  skills: Record<string, { rank: number; mastery: boolean }>;
  defenses: Record<Defense, number>;
  armor: number;
  initiative: number;
  actions: number;
}

export type MagitechCreature = Creature<State, Traits, MagitechItem>;
export type MagitechWorld = World<MagitechCreature>;

/** What is being used: its rules, and the words for it. */
export type Wielded = Pick<Means, "id" | "sources" | "using">;

export const NOTHING_WIELDED: Wielded = { id: "", sources: [], using: [] };

/** Who attacks a creature, and with what. */
export type Facing = Pick<Circumstances<State>, "other" | "using">;

export const carriedBy = (items: readonly MagitechItem[]): State["carried"] =>
  items
    .flatMap(({ isWielded, sources }) => sources.map((one) => (isWielded ? whileHeld(BOOK, one) : one)))
    .filter(hasRules) as RuleSource<Modifier>[];

/** The modifiers of one kind that count for a creature now. */
export const modifiersOn = (self: MagitechCreature, kind: Modifier["kind"], facing?: Facing): Counted<Modifier>[] =>
  modifiersFor(BOOK, [kind], { self, ...facing });

const withRows = (own: number, rows: readonly Modifier[]): number => clamp(own + totalOfRows(rows), 0, LIMITS.stat);

export const attributesOf = (creature: MagitechCreature): Traits["attributes"] =>
  withStatRows(BOOK, creature, creature.traits.attributes);

export const isForDefense = (row: Modifier, defense: string): boolean => !row.defense || row.defense === defense;

export const isForSkill = (row: Modifier, skill: string): boolean => !row.skill || row.skill === skill;

export const defenseRows = (creature: MagitechCreature, defense: Defense, facing?: Facing): Counted<Modifier>[] =>
  modifiersOn(creature, "defense", facing).filter((row) => isForDefense(row, defense));

export const defenseOf = (creature: MagitechCreature, defense: Defense, facing?: Facing): number =>
  withRows(creature.traits.defenses[defense], defenseRows(creature, defense, facing));

export const armorOf = (creature: MagitechCreature, facing?: Facing): number =>
  withRows(creature.traits.armor, modifiersOn(creature, "armor", facing));

export const initiativeOf = (creature: MagitechCreature): number =>
  withRows(creature.traits.initiative, modifiersOn(creature, "initiative"));

export const initiativeFormula = (creature: MagitechCreature): string =>
  `${ruled(creature.state, "initiativeDice")}d6 + ${attributesOf(creature).agility} + ${initiativeOf(creature)}`;

export const actionsAllowed = ({ state, traits }: MagitechCreature): number =>
  clamp(traits.actions + state.turn.gained + addedTo(BOOK, { state }, "actions"), 0, LIMITS.actions);

/** A situational nullifier is the GM's to apply, from the card. */
export const nullifiersOf = (target: MagitechCreature, skill: string, facing?: Facing): Counted<Modifier>[] =>
  modifiersOn(target, "nullifies", facing).filter((row) => isForSkill(row, skill) && !row.situational);

/** A macro names an effect's modifier as it does any item's: by the item's id, and its place among all its modifiers. */
function keyOf(state: State, { key, source }: Counted<Modifier>): string {
  const effect = effectByKey(state, source);
  const row = effect && modifiersOf(effect)[Number(key.slice(source.length + 1))];
  return effect && row ? `${effect.id}:${effect.item.system.modifiers.indexOf(row)}` : key;
}

/** The modifiers of some kinds that bear on a roll. Their conditions about its target have yet to be tested. */
export function modifiersOfRoll(
  self: MagitechCreature,
  kinds: readonly Modifier["kind"][],
  skill: string,
  { sources, using }: Wielded,
): Counted<Modifier>[] {
  const bears = (row: Modifier): boolean =>
    kinds.includes(row.kind) &&
    isForSkill(row, skill) &&
    holds(
      BOOK,
      row.if?.filter((one) => !isAboutTheTarget(one)),
      { self, using },
    );
  return rowsIn(sourcesIn(self.state, sources), bears).map((row) => ({ ...row, key: keyOf(self.state, row) }));
}

/** The keys that a roll's situations may name, whether or not their conditions hold. */
export const situationKeys = ({ state }: MagitechCreature, skill: string, inUse?: readonly RuleSource[]): string[] =>
  rowsIn(sourcesIn(state, inUse), (row) => isOneOf(POOL_KINDS, row.kind) && isForSkill(row, skill)).map((row) =>
    keyOf(state, row),
  );

export const goesByTarget = (row: Modifier): boolean => row.if?.some(isAboutTheTarget) ?? false;
