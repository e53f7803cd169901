import { ActorModel, eachOnce, modelsOf, tally, withFields } from "../../../../kernel/data/index.ts";
import { PLAIN_UNDO } from "../../../../kernel/engine/index.ts";
import { isAway, presentMembers } from "../../../../kernel/features/party/index.ts";
import {
  choice,
  count,
  flag,
  group,
  i18nText,
  LIMITS,
  list,
  number,
  refuse,
  shape,
  storedText,
  text,
} from "../../../../kernel/rules/index.ts";
import { scenesInPlay } from "../../../../kernel/utils/index.ts";
import { ratingOf, readSources, type Source } from "../../rules/essence.ts";
import { RESONANCE, type SceneState, TRACKS } from "../../rules/state.ts";
import { type Aspect, TerrinActorModel } from "./character.ts";

const FIELDS = {
  aspects: list(group({ id: text(), text: text() })),
  sources: list(
    shape<Source>({ id: text(), name: storedText(), rating: number(), isTime: flag(), isChannelled: flag() }),
  ),
  fate: count(LIMITS.stat),
  running: flag(),
  closed: text(),
  /** How many scenes have ended. A card is open only in its own. */
  ended: tally(),
  conflict: choice(TRACKS, "TE.Track"),
};

/** The scene is an actor that everyone observes and the GM owns, so it is written and undone as any other is. */
export class SceneModel extends withFields(ActorModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TE.Scene"];
  static override isInternal = true;
  static override icon = "terrin/theater-curtains";

  static override undoPolicy = { ...PLAIN_UNDO, fleeting: ["closed"], read: readSources };

  override isShown(path: string): boolean {
    return path === "fate";
  }

  get essence(): number {
    return ratingOf(this.sources);
  }

  override state(): SceneState {
    const { aspects, sources, fate, running, closed, ended } = this;
    return structuredClone({ aspects, sources, fate, running, closed, ended });
  }

  sceneAspects(): Aspect[] {
    const essence = this.essence ? [{ key: RESONANCE, name: i18nText("TE.Scene.essence"), owner: "" }] : [];
    return [...this.aspects.map(({ id, text: name }) => ({ key: id, name, owner: "" })), ...essence];
  }
}

export const findScene = (): SceneModel | undefined => modelsOf(SceneModel, game.actors)[0];

export const currentScene = (): SceneModel => findScene() ?? refuse("TE.Refused.noScene");

/** Whoever is in the party or has a token where the players are, unless they are away. */
export function charactersInScene(): TerrinActorModel[] {
  const placed = scenesInPlay().flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
  return eachOnce(modelsOf(TerrinActorModel, [...presentMembers(), ...placed])).filter(
    (character) => !isAway(character),
  );
}
