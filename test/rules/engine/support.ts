import { tactics } from "../../../src/games/terra-magia/rules/tactics.ts";
import { PLAIN } from "../../../src/games/terra-magia/rules/usage.ts";
import {
  applyRows,
  change,
  effectsOf,
  ForecastFight,
  indexesOf,
  makeUse,
  throwUse,
} from "../../../src/kernel/engine/index.ts";
import { seeded } from "../support.ts";
import { entrant, means, setup } from "../terra-magia/fighters.ts";

export { burning, effect, entrant, option, rounds } from "../terra-magia/fighters.ts";

export const FULL = 50;

export const fighter = (fields = {}, options = []) => entrant(options, { hp: [FULL, FULL], mp: [9, 9], ...fields });

export const lostBy = ({ state }) => FULL - state.hp.value;

export const namesOn = ({ state }) => effectsOf(state).map(({ item }) => item.name);

/** A fight in Terra Magia that a test steps through. The fighters act in the order given. `rules` replace the game's. */
export class Encounter extends ForecastFight {
  #slot;

  constructor(entrants, { book = {}, rules = {} } = {}) {
    const initiative = (creature) => 60 - 7 * entrants.findIndex((one) => one.creature === creature);
    const own = { ...tactics, initiative, rules: { ...tactics.rules, ...rules } };
    super({ ...setup(entrants, [], book), tactics: own }, ...seeded());
    this.world.fight.turn = 0;
  }

  get acting() {
    return this.#slot.fighter;
  }

  /** Ends the turn that is under way, if one is, and starts the next. */
  next(turns = 1) {
    const { fight } = this.world;
    for (let passed = 0; passed < turns; passed++) {
      if (this.#slot) this.endTurn(this.#slot);
      this.#slot = fight.order[fight.turn];
      this.startTurn(this.#slot);
    }
    return this;
  }

  toRound(round) {
    while (this.world.fight.round < round) this.next();
  }

  /** Applies an intent to a fighter. */
  do(target, intent, cause = {}) {
    change(this.world, target, this.world.rules.ruleFor(intent), cause);
  }

  /** Makes a use as far as its card. */
  post(user, fields, targets = [], area = undefined) {
    const { world } = this;
    const request = { users: [{ user, means: means(fields) }], targets, area, choices: PLAIN };
    return makeUse(world, tactics.steps, request, (use) => throwUse(world.rules, tactics.steps, world.dice, use));
  }

  apply(card) {
    const open = indexesOf(card.rows, ({ applied }) => !applied);
    return applyRows(this.world, tactics.steps, card, open);
  }
}

/** Plain fighters, in the first one's first turn. */
export const encounterOf = (count, options = {}) =>
  new Encounter(
    Array.from({ length: count }, () => fighter()),
    options,
  ).next();
