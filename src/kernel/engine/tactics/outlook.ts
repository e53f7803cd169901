/** What a fighter knows as it chooses, and what it can choose. */
import type { UseTypes } from "../use.ts";
import type { World } from "../world.ts";
import type { Aim } from "./areas.ts";
import type { Budget } from "./budget.ts";
import type { Fighter, Option, OtherAction, Situation, Tactics } from "./fighter.ts";
import type { Ground, Place } from "./ground.ts";
import type { Habits } from "./habits.ts";
import type { Crowd, Way } from "./ways.ts";

/** What those who act together have aimed at someone. */
export interface Attention {
  /** The ids of those who attack them. */
  attackers: Set<string>;
  /** In a plan, whose dice are yet to fall: the damage to expect, whether they are seen to, and the support that they get. */
  expected: number;
  isTended: boolean;
  given: Set<string>;
}

/** Where a turn is taken: in a forecast's fight, or in a plan. */
export interface Field<Game extends UseTypes> {
  tactics: Tactics<Game>;
  world: World<Game["creature"]>;
  ground: Ground;
  /** Those who are on neither side, and the places that are kept free for friends. */
  bystanders: readonly Place[];
  /** The areas that friends are about to lay on the enemy. */
  hazards: readonly Aim[];
  attention: Map<Fighter<Game>, Attention>;
}

export interface Outlook<Game extends UseTypes> extends Situation<Fighter<Game>> {
  field: Field<Game>;
  self: Fighter<Game>;
  habits: Habits;
  budget: Budget;
  /** The options that there is an action for, and that the rules have not refused this turn. */
  options: Option<Game>[];
  crowd: Crowd;
  /** The GM's choice of target, and whether the options are the GM's choice too. */
  target: Fighter<Game> | undefined;
  isOrdered: boolean;
}

export interface ChosenUse<Game extends UseTypes> {
  option: Option<Game>;
  /** For an area, those whom its user knows it to catch. */
  targets: Fighter<Game>[];
  aim?: Aim | undefined;
}

/** A walk, something to do, or the one and then the other. */
export interface Choice<Game extends UseTypes> {
  way?: Way | undefined;
  use?: ChosenUse<Game> | undefined;
  other?: OtherAction<Game["creature"]> | undefined;
}

export function attentionOn<Game extends UseTypes>({ attention }: Field<Game>, target: Fighter<Game>): Attention {
  let found = attention.get(target);
  if (!found) attention.set(target, (found = { attackers: new Set(), expected: 0, isTended: false, given: new Set() }));
  return found;
}
