/** A lasting area does again what its card did, to whoever enters it or starts a turn in it. */
import { measuresOfArea, wallsOfArea } from "../../canvas/index.ts";
import { cardIn } from "../../chat/index.ts";
import { creatureModelOf, footprintOf, sceneOf } from "../../data/index.ts";
import type { Moment } from "../../engine/index.ts";
import { catches, type Point } from "../../rules/index.ts";
import { defineAction, type Draft, isWriter, type Transaction } from "../../transactions/index.ts";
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
import { maySettleFor } from "../settling.ts";
import { UseChatCard } from "../use-card.ts";
import { AREA, lastingAreas } from "./regions.ts";

interface Caught {
  token: string;
  turn: string;
}

/** Someone is caught once in a turn. Their card hangs on the one that laid the area. */
export async function catchIn(
  transaction: Transaction,
  region: RegionDocument,
  token: TokenDocument,
): Promise<Draft | undefined> {
  const card = cardIn(UseChatCard, game.messages.get(region.id ?? ""));
  const model = creatureModelOf(token.actor);
  const caught = flagOf(region, AREA) as Caught[];
  const turn = turnUnderWay(model?.parent);
  if (!card || card.undone || !model || model.isFallen) return undefined;
  if (turn && caught.some((one) => one.token === token.id && one.turn === turn)) return undefined;
  const others = caught.filter((one) => one.token !== token.id);
  transaction.documents.editWithoutUndo(region.uuid, { [flagPath(AREA)]: [...others, { token: token.id, turn }] });
  transaction.relyOnDocument(card.message.uuid);
  const data = await card.uses.catchIn(transaction, card.data, { model, token });
  if (!data) return undefined;
  const audience = keptSecret(audienceOf(card.message), actorRef(model.parent));
  const draft = { type: card.message.type, data, audience };
  if (!card.isSettling || !maySettleFor(audience)) return draft;
  return { ...draft, settles: true, data: await card.uses.settling(transaction).run(data) };
}

/** The regions of the lasting areas that catch a token. `isCaught` is given a test of whether it would be inside at some place. */
export function areasCatching(
  token: TokenDocument,
  isCaught: (isInside: (place?: Point) => boolean) => boolean = (isInside) => isInside(),
  reached?: Moment,
): RegionDocument[] {
  const scene = sceneOf(token);
  return lastingAreas(scene, reached).flatMap(({ region, area }) => {
    const measures = measuresOfArea(area, scene);
    const isInside = (place?: Point): boolean =>
      catches(area, { ...footprintOf(token, measures), ...place }, measures, wallsOfArea(area, scene));
    return !(area.sparesUser && area.user === token.id) && isCaught(isInside) ? region : [];
  });
}

const enterArea = defineAction("lastingArea", (transaction, region: RegionDocument, token: TokenDocument) => {
  requireGM(transaction.user);
  return catchIn(transaction, region, token);
});

function enterAreas(token: TokenDocument, isCaught?: Parameters<typeof areasCatching>[1]): void {
  // Outside a fight nothing else would keep a GM's second tab from catching them again.
  if (!isWriter() || !creatureModelOf(token.actor)) return;
  for (const region of areasCatching(token, isCaught)) void notifyOnError(() => enterArea(region, token));
}

/** A token has been put down, or summoned. */
export const appearInAreas = (token: TokenDocument): void => enterAreas(token);

/** Passing through an area is entering it too. */
export const moveThroughAreas = (token: TokenDocument, start: Point | undefined, steps: Point[]): void =>
  enterAreas(token, (isInside) => !isInside(start) && steps.some(isInside));
