import { activeGame, games } from "../config/index.ts";
import { PhysicalModel } from "../data/index.ts";
import { iconPath, localizeText } from "../utils/index.ts";

/** Tells Item Piles which of the world's game's items can be piled, and what its money is. */
export function profileForItemPiles(): void {
  const { itempiles } = game as { itempiles?: { API: { addSystemIntegration(profile: object): unknown } } };
  const { id, actors, modulePaths } = activeGame();
  const [type, holder] = Object.entries(actors).find(([, { model }]) => !model.isCharacter) ?? [];
  const money = holder?.model.currencies[0];
  if (!money) return;
  const unpiled = games().flatMap((one) =>
    Object.entries(one.items).filter(([, model]) => one.id !== id || !(model.prototype instanceof PhysicalModel)),
  );
  itempiles?.API.addSystemIntegration({
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: type,
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: unpiled.map(([key]) => key).join() }],
    ITEM_SIMILARITIES: [
      "name",
      "type",
      "system.truth.name",
      ...(modulePaths?.identity ?? []).map((path) => `system.${path}`),
    ],
    CURRENCIES: [
      {
        type: "attribute",
        name: localizeText(holder.model.labelAt(money)),
        img: iconPath("two-coins"),
        abbreviation: "{#}",
        data: { path: `system.${money}` },
        primary: true,
        exchangeRate: 1,
      },
    ],
  });
}

/** Item Piles takes the goods that are dropped on the map, and on tokens. */
export const hasItemPiles = (): boolean => Boolean((game as { itempiles?: object }).itempiles);
