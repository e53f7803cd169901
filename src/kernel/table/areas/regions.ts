/** An area's shape on the map is a region with its card's id. It follows the card, as a token's icons follow its actor. */
import { wallsOfArea } from "../../canvas/index.ts";
import { cardIn, cardOf, checkedPress } from "../../chat/index.ts";
import { actorModelOf, requireCard, turnOn } from "../../data/index.ts";
import { fightAt, isAreaOver, type Moment, type PlacedArea, type TargetRow } from "../../engine/index.ts";
import { outlineOf, passes, same, valueAt } from "../../rules/index.ts";
import { defineJob, isOver } from "../../transactions/index.ts";
import {
  actorAt,
  fightIn,
  flagOf,
  localizeText,
  now,
  onLevelOf,
  requireGM,
  SYSTEM_ID,
  turnUnderWay,
  writeAll,
} from "../../utils/index.ts";
import { UseChatCard } from "../use-card.ts";

/** The flag of such a region. It lists, for each token, the turn in which a lasting area last caught it. */
export const AREA = "area";

export const areaOn = (message: ChatMessage | undefined): PlacedArea | undefined =>
  cardIn(UseChatCard, message)?.data.area;

/** Whether an area that lasts is still there, by default as far as its fight has got. */
function isLasting(area: PlacedArea, reached?: Moment): boolean {
  const { lasts } = area;
  const combat =
    game.combats.get(lasts?.place?.fight ?? "") ??
    game.combats.find((one) => one.started && one.scene?.id === area.scene);
  const fight = combat?.started ? fightIn(combat) : undefined;
  const isSustained = actorModelOf(actorAt(lasts?.giver ?? ""))?.sustains?.(lasts?.casting ?? "") ?? false;
  return !isAreaOver(area, now(), reached ? fightAt(fight, reached) : fight, isSustained);
}

export interface LastingArea {
  region: RegionDocument;
  card: UseChatCard;
  area: PlacedArea;
}

export const lastingAreas = (scene: Scene, reached?: Moment): LastingArea[] =>
  areaRegions(scene).flatMap((region) => {
    const card = cardIn(UseChatCard, game.messages.get(region.id ?? ""));
    const area = card?.data.area;
    return card && area && !card.undone && isLasting(area, reached) ? { region, card, area } : [];
  });

/** An area that has settled stays in view for its turn. A hidden target's row keeps no shape on the map, since that would give them away. */
function isShown(message: ChatMessage, area: PlacedArea): boolean {
  const card = cardOf(UseChatCard, message);
  const isOpen = ({ who }: TargetRow, index: number): boolean =>
    !who.hidden && passes(() => checkedPress(card, "apply", String(index), game.user));
  const turn = turnOn(message);
  const isInTurn = card.settles && turn?.id === turnUnderWay(actorAt(turn?.who.uuid ?? "")) && !isOver(message);
  return !card.undone && (area.lasts ? isLasting(area) : isInTurn || card.data.rows.some(isOpen));
}

const pointsOf = (area: PlacedArea, scene: Scene): number[] =>
  outlineOf(area, wallsOfArea(area, scene))
    .flat()
    .map((value) => Math.round(value * scene.grid.size));

const shapesOf = (points: number[]): object[] => [{ type: "polygon", points }];

function regionFor(message: ChatMessage, area: PlacedArea, scene: Scene): object {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  return {
    _id: message.id,
    name: localizeText(requireCard(message).caption),
    color: "#ff8a4c",
    shapes: shapesOf(pointsOf(area, scene)),
    visibility: message.whisper.length ? GAMEMASTER : ALWAYS,
    flags: { [SYSTEM_ID]: { [AREA]: [] } },
    ...onLevelOf(scene.tokens.get(area.user)),
  };
}

export const areaRegions = (scene: Scene): RegionDocument[] =>
  scene.regions.filter((region) => Boolean(flagOf(region, AREA)));

function isStale({ id }: RegionDocument): boolean {
  const message = game.messages.get(id ?? "");
  const area = areaOn(message);
  return !message || !area || !isShown(message, area);
}

/** The updates for those shapes that a wall or a door has changed since they were drawn. */
const reshapings = (scene: Scene): object[] =>
  areaRegions(scene).flatMap(({ id, _source }) => {
    const area = areaOn(game.messages.get(id ?? ""));
    const points = area && pointsOf(area, scene);
    return !points || same(points, valueAt(_source, "shapes.0.points")) ? [] : { _id: id, shapes: shapesOf(points) };
  });

const syncRegions = defineJob("areas", async (id: string, { user }) => {
  requireGM(user);
  for (const scene of game.scenes) {
    const stale = areaRegions(scene).filter(isStale);
    if (stale.length) await writeAll("delete", "Region", stale, { parent: scene });
    const updates = reshapings(scene);
    if (updates.length) await writeAll("update", "Region", updates, { parent: scene });
  }
  const message = game.messages.get(id);
  const area = areaOn(message);
  const scene = game.scenes.get(area?.scene ?? "");
  if (message && area && scene && !scene.regions.has(id) && isShown(message, area))
    await writeAll("create", "Region", [regionFor(message, area, scene)], { parent: scene });
  return null;
});

/** The card works without its shape, so a failure to draw one is only logged. */
const sync = (id: string): void => void syncRegions(id).catch(console.error);

export function onCardPosted(message: ChatMessage): void {
  if (areaOn(message) && game.user.isActiveGM) sync(message.id ?? "");
}

/** A lasting area is drawn only as its card is posted, so that a GM can end it early by deleting its region. */
export function onCardChanged(message: ChatMessage): void {
  const area = areaOn(message);
  if (area && game.user.isActiveGM) sync(area.lasts ? "" : (message.id ?? ""));
}

/** The clock or the turn has moved, or a GM has come back. */
export function removeEndedAreas(): void {
  const isOutOfDate = (scene: Scene): boolean => areaRegions(scene).some(isStale) || reshapings(scene).length > 0;
  if (game.user.isActiveGM && game.scenes.some(isOutOfDate)) sync("");
}

let isWallCheckDue = false;

/** An area spreads through a door that is opened, and stops at one that is shut. Many walls are often written at once. */
export function onWallWritten(): void {
  if (isWallCheckDue) return;
  isWallCheckDue = true;
  queueMicrotask(() => {
    isWallCheckDue = false;
    removeEndedAreas();
  });
}
