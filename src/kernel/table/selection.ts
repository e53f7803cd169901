import { type ActorModel, actorModelOf, type ModelOf } from "../models/actor-model.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";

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

export const targeted = <Model extends ActorModel>(kind: ModelOf<Model>): Model[] =>
  distinct(
    modelsOf(
      kind,
      [...game.user.targets].map((token) => token.actor),
    ),
  );

/** The canvas has no token layer when it is switched off. */
export const selected = <Model extends ActorModel>(kind: ModelOf<Model>): Model[] =>
  distinct(modelsOf(kind, canvas.tokens?.controlled.map((token) => token.actor) ?? []));

/** Whom this user is playing now: their selected tokens, or else their own character. */
export function playing<Model extends ActorModel>(kind: ModelOf<Model>): [Model, ...Model[]] {
  const own = game.user.isGM
    ? []
    : modelsOf(
        kind,
        game.actors.filter((actor) => actor.isOwner),
      );
  const choices = [selected(kind), modelsOf(kind, [game.user.character]), own.length === 1 ? own : []];
  const [first, ...rest] = choices.find((models) => models.length) ?? [];
  return first ? [first, ...rest] : refuse("KERNEL.Refused.nobodySelected");
}

/** The tokens that this user has marked out: their targets, or else their selection. There may be none. */
export function marked<Model extends ActorModel>(kind: ModelOf<Model>): Model[] {
  const targets = targeted(kind);
  return targets.length ? targets : selected(kind);
}

/** The other selected tokens that could do a thing together with this one: those on its side. */
export function companionsOf<Model extends ActorModel>(kind: ModelOf<Model>, model: Model): Model[] {
  const group = selected(kind);
  const isAlly = ({ parent, isFallen }: Model): boolean =>
    parent !== model.parent && parent.hasPlayerOwner === model.parent.hasPlayerOwner && !isFallen;
  return group.some(({ parent }) => parent === model.parent) ? group.filter(isAlly) : [];
}

/** Whom an effect is aimed at: the targets, or else whom this user is playing. */
export function aimedAt<Model extends ActorModel>(kind: ModelOf<Model>): Model[] {
  const targets = targeted(kind);
  return targets.length ? targets : playing(kind);
}

/** The world's actors, and those of the unlinked tokens on every scene. */
export function everyone<Model extends ActorModel>(kind: ModelOf<Model>): Model[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return modelsOf(kind, [...game.actors, ...unlinked.map(({ actor }) => actor)]);
}

/** Everyone that this user could name: player characters, their own actors, and the tokens in sight. */
export function knownActors<Model extends ActorModel>(kind: ModelOf<Model>): Model[] {
  const known = game.actors.filter(
    (actor) => actor.hasPlayerOwner || (actor.isOwner && actor.prototypeToken.actorLink),
  );
  const inSight = (canvas.tokens?.placeables ?? [])
    .filter((token) => game.user.isGM || token.visible)
    .map((token) => token.actor);
  return eachOnce(modelsOf(kind, [...known, ...inSight]));
}
