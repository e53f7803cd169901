/** What the rules read of a creature, and the guard that follows from its armor and its effects. */
import {
  type Counted,
  type Creature,
  effectByKey,
  effectsOf,
  hasRules,
  type Means,
  modifiersFor,
  modifiersOf,
  type PlainItem,
  totalOfRows,
  whileHeld,
  withStatRows,
  type World,
} from "../../../kernel/engine/index.ts";
import { memoized, refuse, sum } from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import type { MagicLimits, Stat } from "./character.ts";
import type { Guard } from "./damage.ts";
import { rulesIn } from "./effects.ts";
import { type Armor, armorDefense, blockDefense } from "./equipment.ts";
import type { Wound } from "./health.ts";
import type { Lasting, Modifier, State } from "./state.ts";
import { canAct } from "./turn.ts";

export interface TitanItem extends PlainItem {
  type: string;
  equipped: boolean;
  /** Whether it has to be worn or held for its rules to count. */
  isEquipment: boolean;
  /** Its rules about attacking count for its own uses only. */
  isWielded: boolean;
  /** 0 for what is not held. */
  hands: number;
  natural: boolean;
  speedPenalty: number;
  armor: Armor | null;
  /** A feature's, where they are counted. */
  uses: number | null;
  wound: { key: Wound | ""; oneHanded: boolean; halvesHp: boolean } | null;
}

export interface Traits {
  /** Each stat with what active effects add, and the level. */
  scope: Record<Stat | "level", number>;
  /** What they have before armor and effects. */
  defense: number;
  resistance: number;
  speed: number;
  limits: MagicLimits;
  isLarge: boolean;
}

export type TitanCreature = Creature<State, Traits, TitanItem>;
export type TitanWorld = World<TitanCreature>;

const isEquipped = ({ equipped, quantity }: TitanItem): boolean => equipped && quantity !== 0;

export const inHand = ({ items }: TitanCreature): TitanItem[] => items.filter((item) => item.hands && isEquipped(item));

export const weaponsInHand = (creature: TitanCreature): TitanItem[] =>
  inHand(creature).filter(({ type }) => type === "titanWeapon");

/** Only one armor is worn. */
export const wornIn = (items: readonly TitanItem[]): TitanItem | undefined =>
  items.find((item) => item.armor && isEquipped(item));

/** The items whose benefits and burdens count. */
export const itemsInForce = memoized((items: readonly TitanItem[]): TitanItem[] =>
  items.filter((item) =>
    item.armor ? item === wornIn(items) : item.isEquipment ? isEquipped(item) : item.quantity !== 0,
  ),
);

/** A weapon or a spell that is only held gives its holder the rules that are not about its own uses. */
export const carriedBy = memoized(
  (items: readonly TitanItem[]): State["carried"] =>
    itemsInForce(items)
      .flatMap(({ isWielded, sources }) => sources.map((one) => (isWielded ? whileHeld(BOOK, one) : one)))
      .filter(hasRules) as State["carried"],
);

/** Whom a creature faces, and with what, where it is in an attack. */
export interface Facing extends Partial<Pick<Means, "sources" | "using">> {
  other?: TitanCreature | null | undefined;
}

/** The modifiers of one kind that count for a creature now. */
export const modifiersOn = (
  self: TitanCreature,
  kind: Modifier["kind"],
  { other, sources, using }: Facing = {},
): Counted<Modifier>[] => modifiersFor(BOOK, [kind], { self, other, using }, sources);

/** The names that a formula may use: each stat as it is now, and the level. */
export const scopeOf = (creature: TitanCreature): Traits["scope"] =>
  withStatRows(BOOK, creature, creature.traits.scope);

/** What stops a hit, apart from what effects always give. A hit keeps it, so that Undo can meet other effects with the same gear. */
export interface Gear {
  defense: number;
  resistance: number;
  armor?: Armor | undefined;
  reflex: number;
}

export type GuardKind = "defense" | "resistance";

export function gearOf(creature: TitanCreature, facing?: Facing): Gear {
  const { items, traits, state } = creature;
  const armor = wornIn(items)?.armor ?? undefined;
  const { reflex } = scopeOf(creature);
  const added = (kind: GuardKind): number =>
    totalOfRows(modifiersOn(creature, kind, facing).filter((row) => row.if?.length || !effectByKey(state, row.source)));
  return {
    defense: traits.defense + (armor ? armorDefense(armor, reflex) : 0) + added("defense"),
    resistance: traits.resistance + added("resistance"),
    armor,
    reflex,
  };
}

/** What a raised shield adds to a figure. */
export function blockShare(effect: Lasting, kind: GuardKind | "speed", { armor, reflex }: Gear): number {
  const { block } = rulesIn(effect);
  return block ? { defense: blockDefense(block, armor, reflex), resistance: 0, speed: block.speed }[kind] : 0;
}

/** The paralyzed have no defense. Spirited Defense adds to resistance. */
export function guardOf(state: State, gear: Gear): Guard {
  const effects = effectsOf(state);
  const shareOf = (effect: Lasting, kind: GuardKind): number =>
    blockShare(effect, kind, gear) +
    totalOfRows(modifiersOf(effect).filter((row) => row.kind === kind && !row.if?.length));
  const total = (kind: GuardKind): number =>
    Math.max(0, gear[kind] + sum(effects.map((effect) => shareOf(effect, kind))));
  return {
    defense: state.conditions.paralyzed ? 0 : total("defense"),
    resistance: total("resistance") + state.spirited,
    block: effects.map(rulesIn).find(({ block }) => block)?.block?.effect,
  };
}

export function requireAble({ state, who }: TitanCreature): void {
  if (!canAct(state)) refuse("TI.Refused.cannotAct", { name: who });
}
