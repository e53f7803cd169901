import type { Bar } from "../games.ts";
import { PLAIN_UNDO, type UndoPolicy } from "../rules/changes.ts";
import { refuse } from "../rules/refusal.ts";
import { html } from "../rules/spec.ts";
import type { Text } from "../rules/text.ts";
import { withFields } from "./fields.ts";
import type { ItemModel } from "./item-model.ts";
import { Model } from "./model.ts";

export type ModelOf<Instance> = new (...inputs: never[]) => Instance;

export class ActorModel extends withFields(Model<Actor>, { biography: html() }) {
  /** A player's character, whose token is linked, friendly and sighted. */
  static isCharacter = false;
  static icon = "cowled";
  /** The pools that a token can show. A new token shows the first two. */
  static bars: string[] = [];
  /** The counts that can be handed to another actor. The first is the money that prices are in. */
  static purses: string[] = [];
  static undoPolicy: UndoPolicy = PLAIN_UNDO;

  get kind(): typeof ActorModel {
    return this.constructor as typeof ActorModel;
  }

  /** A plain copy of what the rules change, by its stored paths. It may also hold derived values, never written. */
  state(): object {
    return {};
  }

  /** Refuses a state that the rules cannot reach, as an undo out of order might make. */
  verify?(state: object): void;

  /** Refuses an item that the actor cannot take. */
  admit?(item: ItemModel, quantity: number): void;

  /** Whether each status that follows the state is on. */
  statusIcons(): Record<string, boolean> {
    return {};
  }

  /** A fallen NPC can be looted, and a fallen member is skipped by the party's tools. */
  get isFallen(): boolean {
    return false;
  }

  /** Decides the order of equal initiatives, highest first. */
  tieBreakers(): number[] {
    return [];
  }

  /** What the party window shows. */
  summary(): { bars: Bar[]; troubles: Text[]; notes: Text[] } {
    return { bars: [], troubles: [], notes: [] };
  }

  /** The models of the actor's items of one class, in the sheet's order. */
  itemsOf<Instance extends ItemModel>(kind: ModelOf<Instance>): Instance[] {
    const models = this.parent.items.contents.map((item): unknown => item.system);
    return models
      .filter((model): model is Instance => model instanceof kind)
      .sort((a, b) => a.parent.sort - b.parent.sort);
  }
}

/** The model behind whatever a macro passed: an actor, a token or an item. */
export function modelOf<Instance>(kind: ModelOf<Instance>, value: unknown, wanted: Text): Instance {
  const document = typeof value === "object" && value && !("system" in value) && "actor" in value ? value.actor : value;
  const model = document instanceof Actor || document instanceof Item ? document.system : document;
  return model instanceof kind ? model : refuse("KERNEL.Refused.wrongDocument", { wanted });
}

export function actorModelOf(actor: Actor | null | undefined): ActorModel | undefined {
  const model: unknown = actor?.system;
  return model instanceof ActorModel ? model : undefined;
}
