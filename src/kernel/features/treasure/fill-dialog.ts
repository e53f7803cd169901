import { askThen } from "../../applications/index.ts";
import { gameOf } from "../../config/index.ts";
import type { PlaceModel } from "../../data/index.ts";
import { i18nText, readAmount, refuse, TREASURE_LIMITS } from "../../rules/index.ts";
import { localize, requireGM, requireOwner } from "../../utils/index.ts";
import { fill } from "./fill.ts";
import { treasureTables } from "./tables.ts";

/** `dropped` is the table that was dropped on the sheet. Without one, the GM chooses. */
export async function askToFill(place: PlaceModel, dropped?: RollTable, skip = false): Promise<void> {
  requireGM(game.user);
  requireOwner(place.parent, game.user);
  const tables = dropped ? [dropped] : await treasureTables(gameOf(place.parent));
  if (!tables.length) refuse("KERNEL.Refused.noTables");
  const options = Object.fromEntries(tables.map(({ uuid, name }) => [uuid, name]));
  const title = i18nText("KERNEL.Treasure.fillName", { name: place.parent.name });
  const label = i18nText("KERNEL.Treasure.draws");
  return askThen({ title, icon: "dice-d20", confirm: i18nText("KERNEL.Treasure.fill"), skip }, (form) => {
    const filling = {
      table: form.select("table", i18nText("KERNEL.Treasure.table"), options, undefined, { wide: true }),
      draws: form.read("draws", label, "1", (raw) => readAmount(raw, label, TREASURE_LIMITS.draws), {
        wide: true,
        hint: localize("KERNEL.Treasure.drawsHint"),
      }),
      unidentified: form.check("unidentified", i18nText("KERNEL.Treasure.allUnidentified")),
    };
    return () => fill(place, filling);
  });
}
