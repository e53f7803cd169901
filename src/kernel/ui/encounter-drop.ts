import { gameOf } from "../config/index.ts";
import { EncounterModel, encounterOf, type Position } from "../data/index.ts";
import { placeOrSay } from "../features/encounter/index.ts";
import { partyFor } from "../features/party/index.ts";
import { oneLine, refuse, valueAt } from "../rules/index.ts";
import { documentAt, notifyOnError } from "../utils/index.ts";

/** An encounter that is dropped on the map puts its foes there, and gets no token of its own. */
export function onEncounterDrop(_canvas: unknown, data: Position & { type: string; uuid?: string }): false | undefined {
  const { type, uuid = "", x, y } = data;
  const models: Record<string, unknown> = CONFIG.Actor.dataModels;
  if (type !== "Actor" || models[oneLine(valueAt(documentAt(uuid), "type"))] !== EncounterModel) return undefined;
  void notifyOnError(async () => {
    const encounter = encounterOf(await foundry.utils.fromUuid(uuid));
    const scene = canvas.scene ?? refuse("KERNEL.Forecast.noScene");
    await placeOrSay({ encounter, scene, ...partyFor(gameOf(encounter.parent)) }, { x, y });
  });
  return false;
}
