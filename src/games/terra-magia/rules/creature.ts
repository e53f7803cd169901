/** What the rules read of a creature: its items, its effects, and the numbers that follow from them. */
import {
  addedTo,
  type Counted,
  type Creature,
  hasRules,
  type Means,
  modifiersFor,
  type PlainItem,
  totalOfRows,
  whileHeld,
  withStatRows,
} from "../../../kernel/engine/index.ts";
import { addedTerm, memoized, type Text } from "../../../kernel/rules/index.ts";
import { BOOK, ruled } from "./book.ts";
import type { Modifier, Source } from "./modifiers.ts";
import type { State } from "./state.ts";
import type { Stat } from "./stats.ts";

export interface TerraItem extends PlainItem {
  type: string;
  /** Whether it is worn or held, where it has to be. An injury is while no prosthetic makes up for it. */
  isActive: boolean;
  /** Its rules about attacking count for its own uses only. */
  isWielded: boolean;
  ar: number;
  twoHanded: boolean;
  blocksTwoHanded: boolean;
  blocksEnergy: boolean;
  /** A perk's. */
  uses: { max: number; spent: number; rest: string } | null;
}

export interface Traits {
  /** Each stat with what active effects add, and the level. */
  scope: Record<Stat | "level", number>;
  skills: Record<string, { rank: number; stat: Stat; name: Text }>;
  /** The AR that comes from no item. */
  armor: number;
  resistances: Modifier[];
  /** Their speed before any rule changes it. */
  speed: number;
}

export type TerraCreature = Creature<State, Traits, TerraItem>;

/** What is being used: its rules, and the words for it. */
export type Wielded = Pick<Means, "sources" | "using">;

const isThere = ({ isActive, quantity }: TerraItem): boolean => isActive && quantity !== 0;

/** The injury that keeps them from using two hands. */
export const armInjuryIn = (items: readonly TerraItem[]): TerraItem | undefined =>
  items.find((item) => item.blocksTwoHanded && isThere(item));

/** Only one armor is worn. */
export const wornIn = (items: readonly TerraItem[]): TerraItem | undefined =>
  items.filter((item) => item.type === "armor" && isThere(item)).sort((a, b) => b.ar - a.ar)[0];

/** The items whose benefits count. */
export const itemsInUse = memoized((items: readonly TerraItem[]): TerraItem[] => {
  const worn = wornIn(items);
  const hasOneHand = Boolean(armInjuryIn(items));
  return items.filter((item) =>
    item.type === "armor" ? item === worn : isThere(item) && !(item.twoHanded && hasOneHand),
  );
});

/** The stat that goes with a skill. */
export const statFor = ({ traits }: TerraCreature, skill: string): Stat => traits.skills[skill]?.stat ?? "endurance";

/** A weapon or a spell that is only held gives its holder the rules that are not about its own uses. */
export const carriedBy = memoized(
  (items: readonly TerraItem[]): Source[] =>
    itemsInUse(items)
      .flatMap(({ isWielded, sources }) => sources.map((one) => (isWielded ? whileHeld(BOOK, one) : one)))
      .filter(hasRules) as Source[],
);

/** Whom a creature faces, and with what, where it is in an attack. */
export interface Facing extends Partial<Wielded> {
  other?: TerraCreature | null | undefined;
}

/** The modifiers of some kinds that count for a creature now. */
export const modifiersOn = (
  self: TerraCreature,
  kinds: readonly Modifier["kind"][],
  { other, sources, using }: Facing = {},
): Counted<Modifier>[] => modifiersFor(BOOK, kinds, { self, other, using }, sources);

/** The names that a formula may use: each stat as it is now, and the level. */
export const scopeOf = (creature: TerraCreature): Traits["scope"] =>
  withStatRows(BOOK, creature, creature.traits.scope);

export const armorOf = (creature: TerraCreature, facing?: Facing): number =>
  Math.max(
    0,
    (wornIn(itemsInUse(creature.items))?.ar ?? 0) +
      creature.traits.armor +
      totalOfRows(modifiersOn(creature, ["armor"], facing)),
  );

export const speedOf = (creature: TerraCreature): number =>
  Math.max(0, creature.traits.speed + totalOfRows(modifiersOn(creature, ["speed"])));

export const canBlockEnergy = ({ items, state }: TerraCreature): boolean =>
  itemsInUse(items).some(({ blocksEnergy }) => blocksEnergy) || ruled(state, "blocksEnergy") > 0;

export function initiativeFormula(creature: TerraCreature): string {
  const { swiftness, intuition } = scopeOf(creature);
  return `1d20 + ${swiftness} + ${intuition}${addedTerm(addedTo(BOOK, creature, "initiative"))}`;
}
