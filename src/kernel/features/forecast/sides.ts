/** Makes two sides ready to fight. */
import type { ForecastRules } from "../../config/index.ts";
import type { ActorModel } from "../../data/index.ts";
import { type FightReport, type FightSetup, Loader, seededFight, type UseTypes } from "../../engine/index.ts";
import { LIMITS, memoized, refuse } from "../../rules/index.ts";
import { now } from "../../utils/index.ts";
import { battlefieldOn } from "./battlefield.ts";
import { entrantOf, libraryOf } from "./entrants.ts";
import { Pacer } from "./pacer.ts";

export interface PreparedFight {
  setup: FightSetup<UseTypes>;
  play: (seed: number, pacer?: Pacer) => Promise<FightReport>;
  /** The names of their abilities that it does not play. */
  leftOut: string[];
}

/** A fight on a large map can take longer than a slice, so it pauses between turns. One that lacks a document starts again. */
async function playPaced(
  setup: FightSetup<UseTypes>,
  loader: Loader,
  seed: number,
  pacer: Pacer,
): Promise<FightReport> {
  let turns: Generator<undefined, FightReport> | undefined;
  const playSlice = (): FightReport | undefined => {
    turns ??= seededFight(setup, seed).turns();
    for (;;) {
      const { done, value } = turns.next();
      if (done === true || pacer.isDue) return value;
    }
  };
  for (;;) {
    const result = await loader.run(playSlice, () => (turns = undefined));
    if (result) return result;
    await pacer.pause();
  }
}

/** The dead take no part. An actor that is listed twice is read once, and fights as two. With no scene, the ground is open. */
export function prepareFight(
  rules: ForecastRules,
  ours: ActorModel[],
  theirs: ActorModel[],
  scene?: Scene,
): PreparedFight {
  if (Math.max(ours.length, theirs.length) > LIMITS.fighters)
    refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  const entrant = memoized((model: ActorModel) => entrantOf(rules, model));
  const party = ours.filter(({ isFallen }) => !isFallen);
  const foes = theirs.filter(({ isFallen }) => !isFallen);
  const first = party[0] ?? refuse("KERNEL.Forecast.noParty");
  if (!foes.length) refuse("KERNEL.Forecast.noFoes");
  const loader = new Loader();
  const setup = {
    tactics: rules.tactics,
    library: libraryOf(rules, first, loader),
    party: party.map(entrant),
    foes: foes.map(entrant),
    battlefield: scene && battlefieldOn(scene, first.kind.lengthUnit, { party, foes }),
    now: now(),
  };
  const unused = [...new Set([...party, ...foes])].flatMap((model) =>
    rules.usablesOf(model).filter(({ id }) => !entrant(model).options.some(({ means }) => means.id === id)),
  );
  return {
    setup,
    play: (seed, pacer = new Pacer()) => playPaced(setup, loader, seed, pacer),
    leftOut: [...new Set(unused.map(({ name }) => name))].sort((a, b) => a.localeCompare(b)),
  };
}
