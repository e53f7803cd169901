import { ActorModel } from "../../../kernel/models/actor-model.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import { requireWriter } from "../../../kernel/outcomes/requests.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { choice, count, data, flag, group, list, type Spec, text } from "../../../kernel/rules/spec.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { presentMembers } from "../../../kernel/table/party.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { ratingOf, type Source } from "../rules/essence.ts";
import { RESONANCE, type SceneState, TRACKS } from "../rules/state.ts";
import { type Aspect, Persona } from "./persona.ts";

const FIELDS = {
  aspects: list(group({ id: text(), text: text() })),
  sources: list(data<Source>()) as Spec<Source[]>,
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

/** The stage, for a step that changes it. Only a GM's client can. */
export function writableStage(): Stage {
  requireWriter(currentStage().parent.isOwner);
  return currentStage();
}

/** The party, and whoever has a token on the scene in view. */
export const castOfScene = (): Persona[] => [
  ...new Set(modelsOf(Persona, [...presentMembers(), ...(canvas.tokens?.placeables ?? []).map(({ actor }) => actor)])),
];
