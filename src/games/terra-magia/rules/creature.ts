/** What the rules read of a creature: its items, its effects, and the numbers that follow from them. */
import { type Creature, effectsOf, modifiersOf, type PlainItem } from "../../../kernel/engine/index.ts";
import { memoized, type Text } from "../../../kernel/rules/index.ts";
import { isAboutTheWeapon, type Source, totalShare } from "./modifiers.ts";
import type { State } from "./state.ts";
import type { Stat } from "./stats.ts";

export interface TerraItem extends PlainItem {
  type: string;
  /** Whether it is worn or held, where it has to be. An injury is while no prosthetic makes up for it. */
  isActive: boolean;
  sources: Source[];
  ar: number;
  twoHanded: boolean;
  blocksTwoHanded: boolean;
  blocksEnergy: boolean;
  /** A perk's. */
  uses: { max: number; spent: number; rest: string } | null;
}

export interface Traits {
  /** Each stat with its bonuses, and the level. They are the names that a formula may use. */
  scope: Record<Stat | "level", number>;
  skills: Record<string, { rank: number; stat: Stat; name: Text }>;
  /** The AR that comes from no item. */
  armor: number;
  resistances: Source;
}

export type TerraCreature = Creature<State, Traits, TerraItem>;

/** The weapon that is attacking. */
export type Wielded = Pick<TerraItem, "id" | "sources">;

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

const hasRows = ({ modifiers }: Source): boolean => modifiers.length > 0;

/** A weapon that is only held gives its holder the rows that are not about its own attacks. */
export const heldSources = memoized((items: readonly TerraItem[]): (Source & { item: string })[] =>
  itemsInUse(items)
    .flatMap(({ id, type, sources }) =>
      sources.map((source) => ({
        ...source,
        item: id,
        modifiers: type === "weapon" ? source.modifiers.filter((row) => !isAboutTheWeapon(row)) : source.modifiers,
      })),
    )
    .filter(hasRows),
);

export function itemSources({ items, traits }: Omit<TerraCreature, "state">, weapon?: Wielded): Source[] {
  const held = heldSources(items).filter(({ item }) => item !== weapon?.id);
  return [traits.resistances, ...held, ...(weapon?.sources ?? [])].filter(hasRows);
}

export const effectSources = (state: State): Source[] =>
  effectsOf(state).map((effect) => ({ key: effect.key, name: effect.item.name, modifiers: modifiersOf(effect) }));

/** Everything whose modifiers apply now, with those of the weapon that is attacking. */
export const sourcesOf = (creature: TerraCreature, weapon?: Wielded): Source[] => [
  ...itemSources(creature, weapon),
  ...effectSources(creature.state),
];

export const armorOf = (creature: TerraCreature): number =>
  Math.max(
    0,
    (wornIn(itemsInUse(creature.items))?.ar ?? 0) + creature.traits.armor + totalShare(sourcesOf(creature), "armor"),
  );

export const canBlockEnergy = ({ items }: TerraCreature): boolean =>
  itemsInUse(items).some(({ blocksEnergy }) => blocksEnergy);

/** The stat that goes with a skill. */
export const statFor = ({ traits }: TerraCreature, skill: string): Stat => traits.skills[skill]?.stat ?? "endurance";

export const initiativeFormula = ({ traits: { scope } }: TerraCreature): string =>
  `1d20 + ${scope.swiftness} + ${scope.intuition}`;
