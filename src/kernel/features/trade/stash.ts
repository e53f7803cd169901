/** The party's stash is a container that every player owns, made when it is first wanted. */
import { activeGame, type Game, gameOf } from "../../config/index.ts";
import { type ActorModel, ContainerModel, modelsOf } from "../../data/index.ts";
import { refuse } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import { create, localize, requireWriter } from "../../utils/index.ts";

export const partyStash = (): ContainerModel | undefined =>
  modelsOf(ContainerModel, game.actors).find(({ isStash, parent }) => isStash && gameOf(parent) === activeGame());

/** The type and the model of a game's containers, if it has any. */
export const containersOf = ({ actors }: Game): { type: string; kind: typeof ActorModel } | undefined =>
  Object.entries(actors)
    .map(([type, { model }]) => ({ type, kind: model }))
    .find(({ kind }) => kind.prototype instanceof ContainerModel);

export const containerType = (): string | undefined => containersOf(activeGame())?.type;

const makeStash = defineJob("makeStash", async () => {
  requireWriter(game.user.isGM);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  if (!partyStash())
    await create("Actor", {
      name: localize("KERNEL.Place.stash"),
      type: containerType(),
      ownership,
      system: { isStash: true },
    });
  return null;
});

export async function ensureStash(): Promise<ContainerModel> {
  if (!partyStash()) await makeStash(null);
  return partyStash() ?? refuse("KERNEL.Refused.vetoed");
}
