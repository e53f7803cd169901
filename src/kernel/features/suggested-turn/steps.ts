/** A suggested turn, as plain data. */
import type { NamedAction } from "../../config/index.ts";
import type { Position } from "../../data/index.ts";
import type { Manner, PlacedArea } from "../../engine/index.ts";
import type { Text } from "../../rules/index.ts";

export interface MoveStep {
  kind: "move";
  /** The token's top left corner at each waypoint, in pixels, without its start. */
  path: Position[];
  /** In the game's unit. */
  length: number;
}

export interface UseStep {
  kind: "use";
  /** The item's id, which is empty for an attack with no weapon. */
  item: string;
  name: Text;
  role: "attack" | "heal" | "help" | "hinder" | "summon";
  /** Actors' UUIDs. For an area they are those whom the foe knows it to catch. */
  targets: string[];
  area?: PlacedArea;
  /** The game's options for the use, such as Titan Mage's `offhand`. */
  choices: object;
}

/** Another of the game's actions, such as shaking off an effect. `ForecastRules.perform` carries it out. */
export interface OtherStep extends NamedAction {
  kind: "other";
  name: Text;
}

export type Step = MoveStep | UseStep | OtherStep;

export interface PlannedTurn {
  actor: string;
  token: string | null;
  name: string;
  manner: Manner;
  steps: Step[];
  /** Why it does nothing, or runs. */
  reason?: Text;
}

/** The turns are to be played in this order, since each foe makes room for those before it. */
export interface Plan {
  turns: PlannedTurn[];
}

/** What the GM has overruled for one foe. */
export interface PlanChange {
  /** Where its token's top left corner is to end, in pixels. */
  to?: Position | "stay";
  /** An actor's UUID. */
  target?: string;
  item?: string;
  skip?: true;
}
