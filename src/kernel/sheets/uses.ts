/** The things that an actor can do, each with its numbers worked out, for the Play tab and the stat block. */
import { captioned, type CaptionedContext } from "../applications/index.ts";
import {
  type Captioned,
  fullSummary,
  type ItemModel,
  PhysicalModel,
  SHORTCUT,
  UNARMED,
  useTags,
} from "../data/index.ts";
import type { Text } from "../rules/index.ts";
import { localizeText } from "../utils/index.ts";
import type { StatContext } from "./views.ts";

/** What a game works out about using an item. */
export interface Worked {
  numbers: Captioned[];
  details: Text[];
}

export interface UseContext {
  /** The sheet's action, and the key that it takes. */
  action: "useItem" | "roll" | "openItem";
  key: string;
  /** Empty where it is no item of the actor's, as an unarmed attack is. */
  id: string;
  name: string;
  img: string | null;
  tint: string;
  drag: string;
  quantity: number | false;
  numbers: CaptionedContext[];
  details: string;
  warnings: string[];
}

export function useContext(item: ItemModel, { numbers, details }: Worked, warnings: string[] = []): UseContext {
  const { id, name, parent } = item;
  const [action, key, drag] = id
    ? (["useItem", id, { type: "Item", uuid: parent.uuid }] as const)
    : (["roll", UNARMED, { type: SHORTCUT, actor: parent.actor?.uuid, roll: UNARMED, name }] as const);
  return {
    action: id && !parent.isOwner ? "openItem" : action,
    key,
    id,
    name,
    img: parent.img,
    tint: item.summary().tint,
    drag: JSON.stringify(drag),
    quantity: item instanceof PhysicalModel && item.quantity !== 1 && item.quantity,
    numbers: item.isUnreadable ? [] : numbers.map(captioned),
    details: (item.isUnreadable ? item.tags() : [...details, ...useTags(item)]).map(localizeText).join(" · "),
    warnings,
  };
}

/** A foe at a glance. */
export interface StatBlockContext {
  stats: StatContext[];
  skills: { key: string; name: string; amount: string; drag: string }[];
  /** Lines such as "Resists fire". */
  traits: { label: string; text: string; uuid?: string }[];
  uses: UseContext[];
}

/** An item that only has to be read, as a line of a stat block. */
export const traitLine = (item: ItemModel): StatBlockContext["traits"][number] => ({
  label: item.name,
  text: fullSummary(item).sentences.map(localizeText).join(" "),
  uuid: item.parent.uuid,
});
