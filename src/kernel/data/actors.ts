import { LIMITS, refuse } from "../rules/index.ts";
import { type ActorModel, actorModelOf, type ModelOf } from "./actor-model.ts";

export const eachOnce = <Model extends ActorModel>(models: readonly Model[]): Model[] => [
  ...new Map(models.map((model) => [model.parent.uuid, model])).values(),
];

/** Each actor once, within the limit on targets. */
export function distinct<Model extends ActorModel>(models: readonly Model[]): Model[] {
  if (models.length > LIMITS.targets) refuse("KERNEL.Refused.targets", { max: LIMITS.targets });
  return eachOnce(models);
}

export function modelsOf<Model extends ActorModel>(
  kind: ModelOf<Model>,
  actors: Iterable<Actor | null | undefined>,
): Model[] {
  return [...actors].map(actorModelOf).filter((model): model is Model => model instanceof kind);
}

/** The world's actors, and those of the unlinked tokens on every scene. */
export function actorsInWorld<Model extends ActorModel>(kind: ModelOf<Model>): Model[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return modelsOf(kind, [...game.actors, ...unlinked.map(({ actor }) => actor)]);
}
