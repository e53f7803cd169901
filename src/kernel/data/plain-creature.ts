import type { Bearer, Creature, Nearby, PlainItem } from "../engine/index.ts";
import type { ActorRef } from "../rules/index.ts";
import { actorRef, type ItemData, observes } from "../utils/index.ts";
import { type ActorModel, modelOf } from "./actor-model.ts";
import { EffectModel } from "./effect-model.ts";
import { unsavedItem } from "./item-data.ts";
import { ItemModel } from "./item-model.ts";
import { nearbyFrom, othersAround, tokenInPlay } from "./nearby.ts";
import { type Target, targetRef } from "./target.ts";

/** An actor as the engine sees it. */
export type PlainOf<Model extends ActorModel> = Creature<
  ReturnType<Model["state"]> & Bearer,
  ReturnType<Model["traits"]>,
  ReturnType<Model["plainItem"]>
>;

/** Effects are part of the state, and so are not among the items. */
export const plainItemsOf = (model: ActorModel, items: ItemModel[]): PlainItem[] =>
  items.flatMap((item) => (item instanceof EffectModel ? [] : model.plainItem(item)));

/** Reads each part of an actor when it is first asked for. */
export class CreatureReader implements Creature {
  readonly model: ActorModel;
  readonly #token: TokenDocument | undefined;
  #state: Bearer | undefined;
  #traits: object | undefined;
  #near: Nearby[] | undefined;
  #items: PlainItem[] | undefined;

  constructor({ model, token }: Target) {
    this.model = model;
    this.#token = token;
  }

  get id(): string {
    return this.model.parent.uuid;
  }

  get who(): ActorRef {
    return targetRef({ model: this.model, token: this.#token });
  }

  /** The token that it stands as, if it is on a map. */
  get token(): TokenDocument | undefined {
    return this.#token ?? tokenInPlay(this.model.parent);
  }

  readonly near = (): Nearby[] => {
    const { token } = this;
    return (this.#near ??= token ? othersAround(token).map(([other, model]) => nearbyFrom(token, other, model)) : []);
  };

  get state(): Bearer {
    return (this.#state ??= this.model.state() as Bearer);
  }

  get traits(): object {
    return (this.#traits ??= this.model.traits());
  }

  get items(): PlainItem[] {
    return (this.#items ??= plainItemsOf(this.model, this.model.itemsOf(ItemModel)));
  }
}

export const plain = <Model extends ActorModel>(model: Model): PlainOf<Model> =>
  new CreatureReader({ model }) as Creature as PlainOf<Model>;

/** What the rules would read of an item if the actor had it. */
export const plainItemFrom = (model: ActorModel, data: ItemData): PlainItem =>
  model.plainItem(modelOf(ItemModel, unsavedItem(data), data.name));

/** A user's own creature for a preview, without the rules of the items that they have yet to identify. */
export function plainAsKnown<Model extends ActorModel>(model: Model): PlainOf<Model> {
  const creature = plain(model);
  const unread = model.itemsOf(ItemModel).flatMap(({ id, isUnreadable }) => (isUnreadable ? id : []));
  if (!unread.length) return creature;
  const carried = creature.state.carried.filter(({ item = "" }) => !unread.includes(item));
  return Object.defineProperty(creature, "state", { value: { ...creature.state, carried } });
}

/** A creature as this user may know it, for a preview. */
export const plainAsSeen = <Model extends ActorModel>(model: Model): PlainOf<Model> =>
  Object.assign(plain(model), { isVeiled: !observes(actorRef(model.parent)) });
