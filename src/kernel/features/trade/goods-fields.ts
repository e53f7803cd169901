/** The rows of a dialog in which goods are counted out. */
import type { Form } from "../../applications/index.ts";
import { knownActors } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import { ActorModel, creatureModelOf, isConjured, PhysicalModel } from "../../data/index.ts";
import { i18nText, isBlank, LIMITS, numberAt, present, readInteger, refuse, type Text } from "../../rules/index.ts";
import { iconPath, localize, localizeText } from "../../utils/index.ts";
import type { Goods } from "./goods.ts";

export interface Offered {
  item: PhysicalModel;
  max: number;
  initial?: number;
  detail: Text;
}

/** A row that someone else has emptied meanwhile says so. */
function readQuantity(raw: string, name: string, max: number): number {
  const quantity = readInteger(isBlank(raw) ? 0 : raw, name, { min: 0, max: LIMITS.pool });
  if (quantity > max) refuse(max ? "KERNEL.Refused.tooFew" : "KERNEL.Refused.soldOut", { name, held: max });
  return quantity;
}

export const askItems = (form: Form, offered: Offered[]): Record<string, number> =>
  Object.fromEntries(
    offered.map(({ item, max, initial = 0, detail }) => {
      const { id, name, parent } = item;
      const marks = present<Text>([
        item.equipped && creatureModelOf(parent.actor) && i18nText("KERNEL.Shop.equipped"),
        item.isUnidentified && i18nText("KERNEL.Treasure.unidentified"),
      ]);
      const read = (raw: string): number => readQuantity(raw, name, max);
      const quantity = form.read(parent.uuid, name, String(Math.min(initial, max)), read, {
        kind: "number",
        stepper: true,
        wide: true,
        title: name,
        img: parent.img,
        detail: [...marks, detail].map(localizeText).join(" · "),
        about: parent.uuid,
      });
      return [id, quantity];
    }),
  );

export const carriedBy = (model: ActorModel): PhysicalModel[] =>
  model.itemsOf(PhysicalModel).filter((item) => item.quantity > 0 && !isConjured(item));

/** Only what both of them count is offered, since a chest holds no Terra Tokens. */
export function askCurrencies(form: Form, from: ActorModel, to: ActorModel): Record<string, number> {
  const held = from.kind.currencies
    .filter((path) => to.kind.currencies.includes(path))
    .map((path) => [path, numberAt(from.stored, path)] as const)
    .filter(([, max]) => max > 0);
  return Object.fromEntries(
    held.map(([path, max]) => {
      const label = localizeText(from.labelAt(path));
      const extras = {
        wide: true,
        title: label,
        img: iconPath("gear/two-coins"),
        detail: localize("KERNEL.Trade.upTo", { max }),
      };
      return [path, form.integer(`${from.parent.uuid}.${path}`, label, { min: 0, max }, 0, extras)];
    }),
  );
}

export const askGoods = (form: Form, from: ActorModel, to: ActorModel): Goods => ({
  counts: askCurrencies(form, from, to),
  items: askItems(
    form,
    carriedBy(from).map((item) => ({
      item,
      max: item.quantity,
      detail: i18nText("KERNEL.Trade.upTo", { max: item.quantity }),
    })),
  ),
});

export const hasGoods = (model: ActorModel): boolean =>
  carriedBy(model).length > 0 || model.kind.currencies.some((path) => numberAt(model.stored, path));

/** Everyone in sight who could hold this actor's goods and money. */
export const othersFor = (model: ActorModel): ActorModel[] =>
  knownActors(ActorModel).filter(
    (other) =>
      other.parent !== model.parent && gameOf(other.parent) === gameOf(model.parent) && other.kind.currencies.length,
  );
