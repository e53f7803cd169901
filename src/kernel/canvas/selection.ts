import {
  type ActorModel,
  anyActor,
  asTarget,
  distinct,
  distinctTargets,
  eachOnce,
  type ModelOf,
  modelsIn,
  modelsOf,
  type Target,
  tokenOf,
} from "../data/index.ts";
import { listOf, refuse, valueAt } from "../rules/index.ts";
import { rulesOf } from "../transactions/index.ts";
import { actorRef } from "../utils/index.ts";

/** The tokens that this user has targeted, each actor once. */
export const userTargets = <Model extends ActorModel>(kind: ModelOf<Model>): Target<Model>[] =>
  distinctTargets(
    [...game.user.targets].flatMap(({ document: token }) =>
      modelsOf(kind, [token.actor]).map((model) => ({ model, token })),
    ),
  );

export const targeted = <Model extends ActorModel>(kind: ModelOf<Model>): Model[] => modelsIn(userTargets(kind));

/** What a macro gives as targets: actors or tokens, or with nothing, the user's targets. */
export const readTargets = <Model extends ActorModel>(
  raw: unknown,
  kind: ModelOf<Model>,
  read: (value: unknown) => Model,
): Target<Model>[] =>
  raw === undefined
    ? userTargets(kind)
    : distinctTargets(listOf(raw).map((value) => ({ model: read(value), token: tokenIn(value) })));

export function tokenIn(value: unknown): TokenDocument | undefined {
  const document = valueAt(value, "document") ?? value;
  return document instanceof TokenDocument ? document : undefined;
}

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
export function marked<Model extends ActorModel>(kind: ModelOf<Model>): Target<Model>[] {
  const targets = userTargets(kind);
  return targets.length ? targets : selected(kind).map(asTarget);
}

/** The other selected tokens that could do a thing together with this one: those on its side. */
export function companionsOf<Model extends ActorModel>(kind: ModelOf<Model>, model: Model): Model[] {
  const group = selected(kind);
  const isAlly = (other: Model): boolean =>
    other.parent !== model.parent &&
    other.parent.hasPlayerOwner === model.parent.hasPlayerOwner &&
    rulesOf(other) === rulesOf(model) &&
    !other.isFallen;
  return group.some(({ parent }) => parent === model.parent) ? group.filter(isAlly) : [];
}

/** Whom an effect is aimed at: the targets, or else whom this user is playing. */
export function aimedAt<Model extends ActorModel>(kind: ModelOf<Model>): Target<Model>[] {
  const targets = userTargets(kind);
  return targets.length ? targets : playing(kind).map(asTarget);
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

/** The token that a macro means by a token or an actor. */
export function readToken(value: unknown, scene: Scene | null = canvas.scene): TokenDocument {
  const { parent } = anyActor(value);
  return tokenIn(value) ?? tokenOf(parent, scene) ?? refuse("KERNEL.Refused.noToken", { name: actorRef(parent) });
}
