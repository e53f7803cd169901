import type { ActorModel } from "../data/index.ts";
import type { ModifierRow } from "../engine/index.ts";
import type { Role } from "../rules/index.ts";
import type { ItemData, Patch } from "../utils/index.ts";

/** How a game makes a foe to order, and takes any foe to another level. */
export interface FoeRules {
  /** The types of its foes, and of the item that holds what a change of level adds. */
  actorType: string;
  traitType: string;
  highestLevel: number;
  make(role: Role, level: number): { img: string; system: object; items: ItemData[] };
  /** What a foe needs at one level, whose own numbers are for another. `maximums` are its pools' at that other level. */
  modifiersAt(foe: ActorModel, maximums: Record<string, number>, from: number, to: number): ModifierRow[];
  /** What else follows a foe's level, by its paths under `system`. */
  valuesAt?(level: number): Patch;
  /** The money that a fight is worth to a party of some level, as an amount. */
  moneyAt(level: number): string;
}
