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

/** What a game reads of one actor, and the items of theirs that it does not play. */
export type Reading<One extends Fighter> = [fighter: Omit<One, keyof Place>, leftOut: ItemModel[]];

type Place = Pick<Fighter, "isParty" | "turns">;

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
export function readSides<Own>(
  party: ActorModel[],
  foes: ActorModel[],
  read: (model: ActorModel) => [Own, ItemModel[]],
): { fighters: (Own & Place)[]; leftOut: string[] } {
  if (Math.max(party.length, foes.length) > LIMITS.fighters)
    refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  const living = [...new Set([...party, ...foes])].filter(({ isFallen }) => !isFallen);
  const readings = new Map(living.map((model) => [model, read(model)]));
  const side = (models: ActorModel[], isParty: boolean): (Own & Place)[] =>
    models.flatMap((model) => {
      const reading = readings.get(model);
      return reading ? [{ ...reading[0], isParty, turns: model.turns }] : [];
    });
  const [ours, theirs] = [side(party, true), side(foes, false)];
  if (!ours.length) refuse("KERNEL.Forecast.noParty");
  if (!theirs.length) refuse("KERNEL.Forecast.noFoes");
  const names = [...readings.values()].flatMap(([, leftOut]) => leftOut.map(({ name }) => name));
  return { fighters: [...ours, ...theirs], leftOut: [...new Set(names)].sort((a, b) => a.localeCompare(b)) };
}
