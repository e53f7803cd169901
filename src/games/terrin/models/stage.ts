import { ActorModel } from "../../../kernel/models/actor-model.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import { PLAIN_UNDO } from "../../../kernel/rules/history.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { choice, count, flag, group, list, records, text } from "../../../kernel/rules/spec.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { isAway, presentMembers } from "../../../kernel/table/party.ts";
import { eachOnce, modelsOf } from "../../../kernel/table/selection.ts";
import { scenesInPlay } from "../../../kernel/utils/actor-ref.ts";
import { ratingOf, type Source } from "../rules/essence.ts";
import { RESONANCE, type SceneState, TRACKS } from "../rules/state.ts";
import { type Aspect, Persona } from "./persona.ts";

const FIELDS = {
  aspects: list(group({ id: text(), text: text() })),
  sources: records<Source>(),
  fate: count(LIMITS.stat),
  running: flag(),
  closed: text(),
  conflict: choice(TRACKS, "TE.Track"),
};

/** The scene is an actor that everyone observes and the GM owns, so it is written and undone as any other is. */
export class Stage extends withFields(ActorModel, FIELDS) {
  static override labels = "TE.SceneField";
  static override isInternal = true;
  static override icon = "theater-curtains";

  static override undoPolicy = { ...PLAIN_UNDO, fleeting: ["closed"] };

  override isShown(path: string): boolean {
    return path === "fate";
  }

  get essence(): number {
    return ratingOf(this.sources);
  }

  override state(): SceneState {
    const { aspects, sources, fate, running, closed } = this;
    return structuredClone({ aspects, sources, fate, running, closed });
  }

  sceneAspects(): Aspect[] {
    const essence = this.essence ? [{ key: RESONANCE, name: phrase("TE.Scene.essence"), owner: "" }] : [];
    return [...this.aspects.map(({ id, text: name }) => ({ key: id, name, owner: "" })), ...essence];
  }
}

export const findStage = (): Stage | undefined => modelsOf(Stage, game.actors)[0];

export const currentStage = (): Stage => findStage() ?? refuse("TE.Refused.noScene");

/** Whoever is in the party or has a token where the players are, unless they are away. */
export function castOfScene(): Persona[] {
  const placed = scenesInPlay().flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
  return eachOnce(modelsOf(Persona, [...presentMembers(), ...placed])).filter((persona) => !isAway(persona));
}
