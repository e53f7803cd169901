import { playing, selected } from "../../canvas/index.ts";
import type { Asked } from "../../config/index.ts";
import type { ActorModel, ModelOf } from "../../data/index.ts";
import { postRollRequest } from "../../roll-requests/index.ts";
import { presentMembers } from "./party.ts";

/** What a check's link does: it rolls for whom the user is playing, and a GM with no token selected asks the party. */
export function rollOrRequest<Model extends ActorModel>(
  kind: ModelOf<Model>,
  asked: Asked,
  roll: (model: Model) => Promise<unknown>,
): Promise<unknown> {
  return game.user.isGM && !selected(kind).length
    ? postRollRequest(presentMembers(), asked, false)
    : roll(playing(kind)[0]);
}
