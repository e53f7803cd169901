/** Reads two sides into the plain data that the engine plays with. */
import type { ForecastRules } from "../../config/index.ts";
import { type ActorModel, auraSourceOf, plain, plainItemFrom } from "../../data/index.ts";
import {
  type Entrant,
  type FightResult,
  type FightSetup,
  type Inflicts,
  type Library,
  Loader,
  playFight,
  snapshotOf,
  type UseTypes,
} from "../../engine/index.ts";
import { LIMITS, memoized, refuse } from "../../rules/index.ts";
import { bookItemAt, freshCopyOf, inflictedAt, summonableAt } from "../../table/index.ts";
import { now } from "../../utils/index.ts";

export interface PreparedFight {
  setup: FightSetup<UseTypes>;
  play: (seed: number) => Promise<FightResult>;
  /** The names of their abilities that it does not play. */
  leftOut: string[];
}

function entrantOf(rules: ForecastRules, model: ActorModel): Entrant<UseTypes> {
  const creature = snapshotOf(plain(model));
  return { creature, turns: model.turns, tieBreakers: model.tieBreakers(), options: rules.optionsOf(model) };
}

function libraryOf(rules: ForecastRules, model: ActorModel, loader: Loader): Library<UseTypes> {
  const summon = async (uuid: string): Promise<Entrant<UseTypes>> => {
    const entrant = entrantOf(rules, freshCopyOf(await summonableAt(uuid, model, game.user)));
    return { ...entrant, creature: { ...entrant.creature, id: "" } };
  };
  const keyOfRow = memoized((row: Inflicts) => JSON.stringify(row));
  return {
    bookItem: (entry) =>
      loader.get(`${entry.pack} ${entry.key}`, async () => plainItemFrom(model, await bookItemAt(entry))),
    inflicted: (row) => loader.get(keyOfRow(row), () => inflictedAt(row)),
    aura: (uuid) =>
      loader.get(`aura ${uuid}`, async () => auraSourceOf(await foundry.utils.fromUuid(uuid), model.kind.bars)),
    summon: (uuid) => loader.get(uuid, () => summon(uuid)),
  };
}

/** The dead take no part. An actor that is listed twice is read once, and fights as two. */
export function prepareFight(rules: ForecastRules, ours: ActorModel[], theirs: ActorModel[]): PreparedFight {
  if (Math.max(ours.length, theirs.length) > LIMITS.fighters)
    refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  const living = [...new Set([...ours, ...theirs])].filter(({ isFallen }) => !isFallen);
  const entrants = new Map(living.map((model) => [model, entrantOf(rules, model)]));
  const party = ours.flatMap((model) => entrants.get(model) ?? []);
  const foes = theirs.flatMap((model) => entrants.get(model) ?? []);
  const [first] = living;
  if (!first || !party.length) refuse("KERNEL.Forecast.noParty");
  if (!foes.length) refuse("KERNEL.Forecast.noFoes");
  const loader = new Loader();
  const setup = { tactics: rules.tactics, library: libraryOf(rules, first, loader), party, foes, now: now() };
  const unused = [...entrants].flatMap(([model, { options }]) =>
    rules.usablesOf(model).filter(({ id }) => !options.some(({ means }) => means.id === id)),
  );
  return {
    setup,
    play: (seed) => loader.run(() => playFight(setup, seed)),
    leftOut: [...new Set(unused.map(({ name }) => name))].sort((a, b) => a.localeCompare(b)),
  };
}
