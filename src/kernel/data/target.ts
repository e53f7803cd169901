import type { ActorRef } from "../rules/index.ts";
import { actorAt, actorRef, documentAt } from "../utils/index.ts";
import { type ActorModel, actorModelOf } from "./actor-model.ts";
import { distinct } from "./actors.ts";

/** Whom an action is aimed at. A linked actor can have several tokens, so the one that was meant goes with it. */
export interface Target<Model extends ActorModel = ActorModel> {
  model: Model;
  token?: TokenDocument | undefined;
}

/** An actor as a target, where no token was pointed at. */
export const asTarget = <Model extends ActorModel>(model: Model): Target<Model> => ({ model });

export const modelsIn = <Model extends ActorModel>(targets: readonly Target<Model>[]): Model[] =>
  targets.map(({ model }) => model);

/** Each actor once, within the limit on targets. */
export const distinctTargets = <Model extends ActorModel>(targets: readonly Target<Model>[]): Target<Model>[] =>
  distinct(modelsIn(targets)).flatMap(({ parent }) => targets.find(({ model }) => model.parent === parent) ?? []);

/** What a card records of a target. An unlinked token's actor names its token already. */
export const targetRef = ({ model: { parent }, token }: Target): ActorRef => ({
  ...actorRef(parent),
  ...(token && !parent.isToken && { token: token.uuid }),
});

/** The target that a card has recorded, if it is still there. */
export function targetAt({ uuid, token: tokenUuid = "" }: ActorRef): Target | undefined {
  const model = actorModelOf(actorAt(uuid));
  const token = documentAt(tokenUuid);
  return model && { model, token: token instanceof TokenDocument ? token : undefined };
}
