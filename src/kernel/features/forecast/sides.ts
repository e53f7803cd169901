/** What every game does as it reads its actors for a forecast. */
import {
  type ActorModel,
  ammunitionOf,
  areaOf,
  type ItemModel,
  type PhysicalModel,
  rechargeOf,
} from "../../data/index.ts";
import { type Ability, CAUGHT_IN_AREA, type Fighter, LIMITS, refuse, sum } from "../../rules/index.ts";

export type Reading<One extends Fighter> = Omit<One, "isParty" | "turns"> & { leftOut: ItemModel[] };

/** `uses` are those that are left, where the game counts them. With no item it is an attack with bare hands. */
export function suppliesOf(item: ItemModel | undefined, carried: PhysicalModel[], uses: number | null = null): Ability {
  const shots = item && ammunitionOf(item, carried)?.stacks.map(({ quantity }) => quantity);
  return {
    left: shots ? sum(shots) : uses,
    recharge: { kind: "", value: 0, wait: 0, ...(item && rechargeOf(item)) },
    catches: item && areaOf(item) ? CAUGHT_IN_AREA : 1,
  };
}

/** The dead take no part. An actor that is listed twice is read once, and fights as two. */
export function readSides<One extends Fighter>(
  party: ActorModel[],
  foes: ActorModel[],
  read: (model: ActorModel) => Reading<One>,
): { fighters: One[]; leftOut: string[] } {
  if (Math.max(party.length, foes.length) > LIMITS.fighters)
    refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  const readings = new Map(
    [...new Set([...party, ...foes])].flatMap((model) => (model.isFallen ? [] : [[model, read(model)] as const])),
  );
  const side = (models: ActorModel[], isParty: boolean): One[] =>
    models.flatMap((model) =>
      readings.has(model)
        ? ({ ...readings.get(model), leftOut: undefined, isParty, turns: model.turns } as unknown as One)
        : [],
    );
  const [ours, theirs] = [side(party, true), side(foes, false)];
  if (!ours.length) refuse("KERNEL.Forecast.noParty");
  if (!theirs.length) refuse("KERNEL.Forecast.noFoes");
  const names = [...readings.values()].flatMap(({ leftOut }) => leftOut.map(({ name }) => name));
  return { fighters: [...ours, ...theirs], leftOut: [...new Set(names)].sort((a, b) => a.localeCompare(b)) };
}
