/** The rows that the GM has to allow before they are applied, and so do not settle. */
import { type Aim, tokensIn } from "../canvas/index.ts";
import { type Press, requireUnlapsed } from "../chat/index.ts";
import {
  ActorModel,
  actorModelOf,
  areaOf,
  ItemModel,
  obstacleTo,
  obstacleToArea,
  rangeOf,
  type Target,
  targetAt,
  tokenOf,
  tokensApart,
} from "../data/index.ts";
import type { RowOf, UseSteps, UseTypes, Wait } from "../engine/index.ts";
import { passes, startsAtUser } from "../rules/index.ts";
import { actorAt, ownsRef } from "../utils/index.ts";

type Source<Game extends UseTypes, Model extends ActorModel> = ItemModel | Model | Game["means"];

/** A granted attack is made as its target leaves, so it has no range. An area that is aimed by hand reaches as far as its edge could. */
export function rangeOfSource<Game extends UseTypes, Model extends ActorModel>(
  definition: { rangeOf?(source: ItemModel | Model, choices: Game["choices"]): number | null },
  source: Source<Game, Model>,
  { choices, granted, area }: Pick<Aim<Model>, "area"> & { choices: Game["choices"]; granted?: object },
): number | null {
  if (granted || !(source instanceof ItemModel || source instanceof ActorModel)) return null;
  const own = source instanceof ItemModel ? rangeOf(source) : null;
  const form = source instanceof ItemModel && areaOf(source);
  if (!form) return definition.rangeOf ? definition.rangeOf(source, choices) : own;
  if (area) return own;
  return startsAtUser(form.shape) ? form.size : own === null ? null : own + form.size;
}

/** Two who both have tokens, but on no one scene, are out of any range. */
function obstacleBetween(user: ActorModel, range: number | null, target: Target): Wait | undefined {
  const isElsewhere = tokenOf(user.parent) && tokenOf(target.model.parent) && !tokensApart(user, target);
  return isElsewhere ? "far" : obstacleTo(user, range, target);
}

/** A player's trap is for the GM to allow, unless it catches their own. */
function obstacleOn<Game extends UseTypes>(
  steps: UseSteps<Game>,
  user: User,
  card: Game["card"],
  row: RowOf<Game>,
  ranges: readonly (number | null | undefined)[],
): Wait | undefined {
  const { by, part } = steps.verdict(card, row);
  const model = actorModelOf(actorAt(by?.uuid ?? ""));
  const target = targetAt(row.who);
  const range = ranges[part] ?? null;
  if (!model) return ownsRef(user, row.who) ? undefined : "gm";
  if (row.bystander || !target) return undefined;
  if (!card.area) return obstacleBetween(model, range, target);
  const isCaught = user.isGM || tokensIn(card.area).some(({ actor }) => actor === target.model.parent);
  return isCaught ? obstacleToArea(model, range, card.area) : "far";
}

export const withObstacles = <Game extends UseTypes>(
  steps: UseSteps<Game>,
  user: User,
  card: Game["card"],
  ranges: readonly (number | null)[],
): Game["card"] => ({
  ...card,
  rows: card.rows.map((row) => (row.applied ? row : { ...row, waits: obstacleOn(steps, user, card, row, ranges) })),
});

/**
 * Marks the rows from some number on, which a press has added. A player gets no second try at someone whom the card has
 * had, and no further hit from a roll whose moment has passed.
 */
export function withAddedObstacles<Game extends UseTypes>(
  steps: UseSteps<Game>,
  press: Press<Game["card"]>,
  card: Game["card"],
  first: number,
): Game["card"] {
  const { user, data } = press;
  const waitOf = (row: RowOf<Game>): Wait | undefined => {
    const { by } = steps.verdict(card, row);
    const isAgain = data.rows.some(({ who, bystander }) => who.uuid === row.who.uuid || (data.single && !bystander));
    if (!user.isGM && by && (isAgain || !passes(() => requireUnlapsed(press, by)))) return "gm";
    return obstacleOn(steps, user, card, row, [data.range]);
  };
  return { ...card, rows: card.rows.map((row, index) => (index < first ? row : { ...row, waits: waitOf(row) })) };
}
