import { activeGame, type Game, gameOf } from "../../config/index.ts";
import { ActorModel, modelsOf } from "../../data/index.ts";
import { worldSetting } from "../../utils/index.ts";

/** The party is the players' characters, with the GM's exceptions, so a new player's character joins by itself. */
export const partySetting = worldSetting<{ added: string[]; removed: string[]; away: string[] }>("party", {
  added: [],
  removed: [],
  away: [],
});

export const joinsByDefault = (model: ActorModel): boolean => model.kind.isCharacter && model.parent.hasPlayerOwner;

export function partyCandidates(): ActorModel[] {
  const ofThisGame = game.actors.filter((actor) => gameOf(actor) === activeGame() && actor.prototypeToken.actorLink);
  return modelsOf(ActorModel, ofThisGame)
    .filter(({ kind }) => !kind.isInternal && !kind.isPlace)
    .sort((a, b) => a.parent.name.localeCompare(b.parent.name));
}

export function partyMembers(): ActorModel[] {
  const { added, removed } = partySetting.get();
  return partyCandidates().filter((model) =>
    joinsByDefault(model) ? !removed.includes(model.parent.uuid) : added.includes(model.parent.uuid),
  );
}

export const isAway = (model: ActorModel): boolean => partySetting.get().away.includes(model.parent.uuid);

/** Those whom the party's tools act on. */
export const presentMembers = (): Actor[] =>
  partyMembers()
    .filter((model) => !isAway(model) && !model.isFallen)
    .map(({ parent }) => parent);

export function toggleAway(uuid: string): Promise<unknown> {
  const party = partySetting.get();
  const away = party.away.includes(uuid) ? party.away.filter((other) => other !== uuid) : [...party.away, uuid];
  return partySetting.set({ ...party, away });
}

/** Whom an encounter of some game is for: those who fight tonight, and all the members. */
export function partyFor(one: Game | undefined): Record<"party" | "members", ActorModel[]> {
  const isOurs = one === activeGame();
  return { party: isOurs ? modelsOf(ActorModel, presentMembers()) : [], members: isOurs ? partyMembers() : [] };
}
