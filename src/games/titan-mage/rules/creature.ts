/** What the rules read of a creature, and the guard that follows from its armor and its effects. */
import { type Creature, type PlainItem, totalIn, type World } from "../../../kernel/engine/index.ts";
import { refuse, sum } from "../../../kernel/rules/index.ts";
import type { MagicLimits, Stat } from "./character.ts";
import type { Guard } from "./damage.ts";
import { rulesIn, standingEffects } from "./effects.ts";
import { type Armor, armorDefense, blockDefense } from "./equipment.ts";
import type { Wound } from "./health.ts";
import type { Lasting, State } from "./state.ts";
import { canAct } from "./turn.ts";

export interface TitanItem extends PlainItem {
  type: string;
  equipped: boolean;
  /** 0 for what is not held. */
  hands: number;
  natural: boolean;
  armor: Armor | null;
  /** A feature's, where they are counted. */
  uses: number | null;
  wound: { key: Wound | ""; oneHanded: boolean; halvesHp: boolean } | null;
}

export interface Traits {
  /** Each stat with its bonuses, and the level. They are the names that a formula may use. */
  scope: Record<Stat | "level", number>;
  /** What they have before armor and effects. */
  defense: number;
  resistance: number;
  limits: MagicLimits;
  isLarge: boolean;
}

export type TitanCreature = Creature<State, Traits, TitanItem>;
export type TitanWorld = World<TitanCreature>;

const isEquipped = ({ equipped, quantity }: TitanItem): boolean => equipped && quantity !== 0;

export const inHand = ({ items }: TitanCreature): TitanItem[] => items.filter((item) => item.hands && isEquipped(item));

export const weaponsInHand = (creature: TitanCreature): TitanItem[] =>
  inHand(creature).filter(({ type }) => type === "titanWeapon");

/** What stops a hit, apart from effects. A hit keeps it, so that Undo can meet other effects with the same gear. */
export interface Gear {
  defense: number;
  resistance: number;
  armor?: Armor | undefined;
  reflex: number;
}

export function gearOf({ items, traits }: TitanCreature): Gear {
  const armor = items.find((item) => item.armor && isEquipped(item))?.armor ?? undefined;
  const { reflex } = traits.scope;
  return {
    defense: traits.defense + (armor ? armorDefense(armor, reflex) : 0),
    resistance: traits.resistance,
    armor,
    reflex,
  };
}

/** What an effect adds to a figure, a raised shield included. */
export function shareOf(effect: Lasting, kind: "defense" | "resistance" | "speed", { armor, reflex }: Gear): number {
  const { block } = rulesIn(effect);
  const raised = block && { defense: blockDefense(block, armor, reflex), resistance: 0, speed: block.speed }[kind];
  return totalIn(effect, kind) + (raised ?? 0);
}

/** The paralyzed have no defense. Spirited Defense adds to resistance. */
export function guardOf(state: State, gear: Gear): Guard {
  const effects = standingEffects(state);
  const total = (kind: "defense" | "resistance"): number =>
    Math.max(0, gear[kind] + sum(effects.map((effect) => shareOf(effect, kind, gear))));
  return {
    defense: state.conditions.paralyzed ? 0 : total("defense"),
    resistance: total("resistance") + state.spirited,
    block: effects.map(rulesIn).find(({ block }) => block)?.block?.effect,
  };
}

export function requireAble({ state, who }: TitanCreature): void {
  if (!canAct(state)) refuse("TI.Refused.cannotAct", { name: who });
}
