/** What a game tells the action bar, and how it makes a use with no dialog. */
import { captioned, Form, type Tool } from "../applications/index.ts";
import type { Aim } from "../canvas/index.ts";
import {
  ActorModel,
  areaText,
  type Captioned,
  ItemModel,
  PhysicalModel,
  rangeOf,
  rangeText,
  type Target,
  UNARMED,
} from "../data/index.ts";
import { present, type Text } from "../rules/index.ts";

export interface BarAction {
  /** An item's id, or the key of a roll that is no item. */
  key: string;
  name: string;
  img: string | null;
  tint: string;
  /** Its numbers and its price, in a few words. */
  numbers: Text[];
  item?: ItemModel;
  /** Whom a click can aim it at. Without this, a click opens its dialog. */
  aim?: { at: "foes" | "friends" | "self"; range: number | null } | undefined;
  /** Asks for advantage and the situational boxes, and returns the game's choices. */
  ask?(form: Form): object;
}

/** A use with all its choices made. */
export interface QuickUse<Model extends ActorModel = ActorModel> extends Aim<Model> {
  user: Model;
  key: string;
  /** Those that differ from a plain use. */
  choices: object;
}

export interface BarRules<Model extends ActorModel = ActorModel> {
  actionsOf(model: Model): BarAction[];
  /** Posts one card. It is given several only where each `canShareCard`. `isPlanned` refuses what there is no action for. */
  use(uses: [QuickUse<Model>, ...QuickUse<Model>[]], isPlanned: boolean): Promise<ChatMessage | undefined>;
  canShareCard?(use: QuickUse<Model>): boolean;
  /** Spends an action of some kind, or takes it back. */
  mark?(model: Model, kind: string, isSpent: boolean): unknown;
  /** What they can do besides, such as a death check. */
  toolsOf?(model: Model): Tool[];
  /** What they spend on luck, such as fate points. */
  countOf?(model: Model): Text;
  /** Boxes that stand in for pools, such as stress. */
  tracksOf?(model: Model): { label: string; boxes: { value?: string; label: string; checked?: boolean }[] }[];
}

/** What any item's action has. Its numbers are those of the sheet, and then its area or its range. */
export function itemAction(item: ItemModel, numbers: readonly Captioned[], price?: Text): BarAction {
  const reach = areaText(item) || ((rangeOf(item) ?? 0) > 1 && rangeText(item));
  const count = item instanceof PhysicalModel && item.quantity !== 1 ? ` ×${item.quantity}` : "";
  return {
    key: item.id || UNARMED,
    name: item.name + count,
    img: item.parent.img,
    tint: item.summary().tint,
    numbers: item.isUnreadable
      ? item.tags()
      : present<Text>([...numbers.map((one) => captioned(one).value), reach, price]),
    item,
  };
}

/** One number for advantage, which is disadvantage below 0. */
export const askAdvantage = (form: Form, label: Text, most: number): number =>
  form.integer("advantage", label, { min: -most, max: most });

/** Whom one use is aimed at, or each of several that share a card. */
export function aimOf<Model extends ActorModel>(
  uses: [QuickUse<Model>, ...QuickUse<Model>[]],
): Aim<Model> & { aims?: Target<Model>[][] } {
  const [{ targets, area }, second] = uses;
  return second ? { targets: [], aims: uses.map((one) => one.targets) } : { targets, area };
}
