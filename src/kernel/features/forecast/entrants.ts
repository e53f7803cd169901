/** Reads actors into the plain data that the tactics work on. */
import type { ForecastRules } from "../../config/index.ts";
import { type ActorModel, auraSourceOf, chosenMannerOf, plain, plainItemFrom } from "../../data/index.ts";
import {
  type Entrant,
  type Inflicts,
  type Library,
  type Loader,
  snapshotOf,
  type UseTypes,
} from "../../engine/index.ts";
import { memoized } from "../../rules/index.ts";
import { bookItemAt, freshCopyOf, inflictedAt, summonableAt } from "../../table/index.ts";

/** In spaces. */
export function sizeOf({ parent: { token, prototypeToken } }: ActorModel): Entrant<UseTypes>["size"] {
  const { width, height } = token?._source ?? prototypeToken;
  return { width, height };
}

/** An actor who is only looked at, and does not act. */
export function onlookerOf(model: ActorModel): Entrant<UseTypes> {
  const { token, uuid } = model.parent;
  return {
    creature: snapshotOf(plain(model)),
    turns: model.turns,
    tieBreakers: model.tieBreakers(),
    options: [],
    manner: model.kind.isCharacter ? null : chosenMannerOf(model),
    kind: model.kind.isCharacter ? "" : (token?.baseActor?.uuid ?? uuid),
    size: sizeOf(model),
  };
}

export const entrantOf = (rules: ForecastRules, model: ActorModel): Entrant<UseTypes> => ({
  ...onlookerOf(model),
  options: rules.optionsOf(model),
});

export function libraryOf(rules: ForecastRules, model: ActorModel, loader: Loader): Library<UseTypes> {
  const summon = async (uuid: string): Promise<Entrant<UseTypes>> => {
    const entrant = entrantOf(rules, freshCopyOf(await summonableAt(uuid, model, game.user)));
    return { ...entrant, kind: "", creature: { ...entrant.creature, id: "" } };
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
