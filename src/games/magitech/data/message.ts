/** What the cards of The Magitech Chronicles store. */
import type { ActorRef } from "../../../kernel/models/card-model.ts";
import type { TargetRow } from "../../../kernel/outcomes/rows.ts";
import type { Reason } from "../../../kernel/outcomes/views.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import type { Defense } from "../rules/character.ts";
import type { Throw } from "../rules/pool.ts";
import type { Deed } from "./items.ts";

export interface Row extends TargetRow {
  defense: number | null;
  armor: number;
  /** The target has an ability that nullifies the attacker's Edge. */
  nullifies: boolean;
  waived: boolean;
  avoided: boolean;
}

export interface RollData extends Throw {
  who: ActorRef;
  title: Text;
  reasons: Reason[];
  skill: string;
  favor: number;
  shortfall: number;
  /** The DT that was named, which stands in place of any target's defense, and what modifiers add to either. */
  difficulty: number | null;
  shift: number;
  damage: number | null;
  defense: Defense | "";
  effects: Deed["effects"];
  rows: Row[];
}

export interface FlawData {
  who: ActorRef;
  name: string;
}
