/** A lasting area does again what its card did, to whoever enters it or starts a turn in it. */
import { footprintOf, measuresOfArea, sceneOf } from "../../canvas/index.ts";
import { cardKindOf, cardOf } from "../../chat/index.ts";
import { creatureModelOf } from "../../data/index.ts";
import { catches, type Point } from "../../rules/index.ts";
import { defineAction } from "../../transactions/index.ts";
import {
  actorRef,
  audienceOf,
  flagOf,
  flagPath,
  keptSecret,
  notifyOnError,
  requireGM,
  turnUnderWay,
} from "../../utils/index.ts";
import { AREA, areaOn, areaRegions, isLasting } from "./regions.ts";

interface Caught {
  token: string;
  turn: string;
}

const catchIn = defineAction("lastingArea", async (transaction, region: RegionDocument, token: TokenDocument) => {
  requireGM(transaction.user);
  const message = game.messages.get(region.id ?? "");
  const model = creatureModelOf(token.actor);
  const [caught, turn] = [flagOf(region, AREA) as Caught[], turnUnderWay(model?.parent)];
  if (!message || !model || (turn && caught.some((one) => one.token === token.id && one.turn === turn)))
    return undefined;
  const others = caught.filter((one) => one.token !== token.id);
  transaction.documents.editWithoutUndo(region.uuid, { [flagPath(AREA)]: [...others, { token: token.id, turn }] });
  const data = await cardKindOf(message)?.again?.(
    transaction,
    { ...cardOf<object>(message).data, area: undefined } as never,
    { model, token },
  );
  return data && { type: message.type, data, audience: keptSecret(audienceOf(message), actorRef(model.parent)) };
});

/** `isCaught` is given a test of whether the token would be in an area at some place. */
function meetAreas(token: TokenDocument, isCaught: (isInside: (place?: Point) => boolean) => boolean): void {
  const model = creatureModelOf(token.actor);
  if (!game.user.isActiveGM || !model || model.isFallen) return;
  for (const region of areaRegions(sceneOf(token))) {
    const area = areaOn(game.messages.get(region.id ?? ""));
    if (!area || !isLasting(area) || (area.sparesUser && area.user === token.id)) continue;
    const measures = measuresOfArea(area, sceneOf(token));
    if (isCaught((place) => catches(area, { ...footprintOf(token, measures), ...place }, measures)))
      void notifyOnError(() => catchIn(region, token));
  }
}

export const startTurnInAreas = (token: TokenDocument): void => meetAreas(token, (isInside) => isInside());

/** Passing through an area is entering it too. */
export const moveThroughAreas = (token: TokenDocument, start: Point | undefined, steps: Point[]): void =>
  meetAreas(token, (isInside) => !isInside(start) && steps.some(isInside));
