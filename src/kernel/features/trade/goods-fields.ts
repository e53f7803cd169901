/** The rows of a dialog in which goods are counted out. */
import type { Form } from "../../applications/index.ts";
import { knownActors } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import { ActorModel, isConjured, PhysicalModel } from "../../data/index.ts";
import { i18nText, numberAt, type Text } from "../../rules/index.ts";
import { iconPath, localize, localizeText } from "../../utils/index.ts";
import type { Goods } from "./goods.ts";

export interface Offered {
  item: PhysicalModel;
  max: number;
  initial?: number;
  detail: Text;
}

export const askItems = (form: Form, offered: Offered[]): Record<string, number> =>
  Object.fromEntries(
    offered.map(({ item: { id, name, parent }, max, initial = 0, detail }) => [
      id,
      form.integer(parent.uuid, name, { min: 0, max }, Math.min(initial, max), {
        wide: true,
        title: name,
        img: parent.img,
        detail: localizeText(detail),
        about: parent.uuid,
      }),
    ]),
  );

export const carriedBy = (model: ActorModel): PhysicalModel[] =>
  model.itemsOf(PhysicalModel).filter((item) => item.quantity > 0 && !isConjured(item));

/** Only what both of them count is offered, since a chest holds no Terra Tokens. */
export function askCurrencies(form: Form, from: ActorModel, to: ActorModel, takeAll: boolean): Record<string, number> {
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
      return [path, form.integer(`${from.parent.uuid}.${path}`, label, { min: 0, max }, takeAll ? max : 0, extras)];
    }),
  );
}

/** Claws and teeth have no price, and stay with a body unless someone asks for them. */
export const askGoods = (form: Form, from: ActorModel, to: ActorModel, takeAll: boolean): Goods => ({
  counts: askCurrencies(form, from, to, takeAll),
  items: askItems(
    form,
    carriedBy(from).map((item) => ({
      item,
      max: item.quantity,
      initial: takeAll && (item.worth || from.kind.isPlace) ? item.quantity : 0,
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
