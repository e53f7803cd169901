/** Plays a fight to its end. Each game says what someone does with a turn. */
import { type Recharge, RECHARGE_DIE, waitAfterTurn, waitAfterUse } from "./effects.ts";
import type { SeededDice } from "./seeded-dice.ts";
import { initiativeOfTurn } from "./turns.ts";
import { sum } from "./values.ts";

/** A fight that lasts this long counts as one that the party did not win. */
export const MOST_ROUNDS = 50;
/** The forecast has no map, so an area catches this many enemies, and no friends. */
export const CAUGHT_IN_AREA = 3;

/** A weapon, a spell or an ability, with what is left of it. */
export interface Ability {
  /** The uses or the shots that are left. Null is no limit. */
  left: number | null;
  recharge: Recharge;
  /** How many enemies it hits at once. */
  catches: number;
}

export interface Fighter<State = object, Own extends Ability = Ability> {
  isParty: boolean;
  /** How many turns they have in a round. */
  turns: number;
  state: State;
  abilities: Own[];
}

/** What a fighter sees as their turn starts. Once the fight is decided, they have no enemies. */
export interface Situation<One> {
  friends: One[];
  enemies: One[];
  round: number;
  dice: SeededDice;
}

export interface Tactics<One extends Fighter> {
  /** The initiative, and then whatever breaks a tie. */
  initiative(fighter: One, dice: SeededDice): number[];
  takeTurn(fighter: One, situation: Situation<One>): void;
  /** Whether they are still in the fight. */
  stands(fighter: One): boolean;
  isDead(fighter: One): boolean;
  /** Whether they could still die when the fight is over. */
  isDying(fighter: One): boolean;
  health(fighter: One): number;
}

export interface FightResult {
  win: boolean;
  anyDown: boolean;
  anyDead: boolean;
  rounds: number;
}

export const isReady = ({ left, recharge }: Ability): boolean => left !== 0 && !recharge.wait;

export function spend(ability: Ability): void {
  if (ability.left) ability.left--;
  if (ability.recharge.kind) ability.recharge = { ...ability.recharge, wait: waitAfterUse(ability.recharge) };
}

function recharge(ability: Ability, dice: SeededDice): void {
  const { kind, wait } = ability.recharge;
  if (wait)
    ability.recharge = {
      ...ability.recharge,
      wait: waitAfterTurn(ability.recharge, kind === "die" ? dice.die(RECHARGE_DIE) : 0),
    };
}

/** The first of the things that score highest, if any scores above 0. */
export function bestOf<Thing>(things: readonly Thing[], score: (thing: Thing) => number): Thing | undefined {
  let [best, most]: [Thing | undefined, number] = [undefined, 0];
  for (const thing of things) {
    const scored = score(thing);
    if (scored > most) [best, most] = [thing, scored];
  }
  return best;
}

/** The standing enemies in the order in which someone would attack them: the party the weakest first, and foes at random. */
export function targetsOf<One extends Fighter>(
  tactics: Tactics<One>,
  { isParty }: One,
  { enemies, dice }: Situation<One>,
): One[] {
  const standing = enemies.filter((one) => tactics.stands(one));
  if (isParty) return standing.sort((a, b) => tactics.health(a) - tactics.health(b));
  const first = dice.pick(standing);
  const place = first ? standing.indexOf(first) : 0;
  return [...standing.slice(place), ...standing.slice(0, place)];
}

function turnOrder<One extends Fighter>(tactics: Tactics<One>, fighters: One[], dice: SeededDice): One[] {
  const places = fighters.flatMap((fighter) => {
    const [initiative = 0, ...tieBreakers] = tactics.initiative(fighter, dice);
    return Array.from({ length: fighter.turns }, (_, turn) => ({
      fighter,
      keys: [initiativeOfTurn(initiative, turn, fighter.turns), ...tieBreakers],
    }));
  });
  return places
    .sort((a, b) => b.keys.map((key, index) => key - (a.keys[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ fighter }) => fighter);
}

/** It plays copies, so the same fighters can fight again. The dying are played on until they are safe or dead. */
export function playFight<One extends Fighter>(tactics: Tactics<One>, given: One[], dice: SeededDice): FightResult {
  const fighters = given.map((one) => ({ ...one, abilities: one.abilities.map((ability) => ({ ...ability })) }));
  const [party, foes] = [fighters.filter(({ isParty }) => isParty), fighters.filter(({ isParty }) => !isParty)];
  const stands = (one: One): boolean => tactics.stands(one);
  const order = turnOrder(tactics, fighters, dice);
  let anyDown = false;
  let outcome: Pick<FightResult, "win" | "rounds"> | undefined;
  const isOver = (rounds: number): boolean => {
    anyDown ||= !party.every(stands);
    if (!party.some(stands) || !foes.some(stands)) outcome ??= { win: party.some(stands), rounds };
    return outcome !== undefined && !party.some((one) => tactics.isDying(one));
  };
  for (let round = 1; !isOver(round - 1) && round <= MOST_ROUNDS; round++)
    for (const fighter of order) {
      if (tactics.isDead(fighter)) continue;
      const [friends, enemies] = fighter.isParty ? [party, foes] : [foes, party];
      for (const ability of fighter.abilities) recharge(ability, dice);
      tactics.takeTurn(fighter, { friends, enemies: outcome ? [] : enemies, round, dice });
      if (isOver(round)) break;
    }
  return { win: false, rounds: MOST_ROUNDS, ...outcome, anyDown, anyDead: party.some((one) => tactics.isDead(one)) };
}

/** Three shares from 0 to 1, and the mean length. */
export type Forecast = Record<keyof FightResult, number>;

export function forecastFrom(results: readonly FightResult[]): Forecast {
  const mean = (key: keyof FightResult): number => sum(results.map((result) => Number(result[key]))) / results.length;
  return { win: mean("win"), anyDown: mean("anyDown"), anyDead: mean("anyDead"), rounds: mean("rounds") };
}
