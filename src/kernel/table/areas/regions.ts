/** An area's shape on the map is a region with its card's id. It follows the card, as a token's icons follow its actor. */
import { cardOf, checkedPress } from "../../chat/index.ts";
import { cardModelOf, type PlacedArea, requireCard, type Rows, type TargetRow } from "../../data/index.ts";
import { hasRunOut, outlineOf, passes, valueAt } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import {
  flagOf,
  isStillToAct,
  localizeText,
  now,
  onLevelOf,
  requireGM,
  SYSTEM_ID,
  writeAll,
} from "../../utils/index.ts";

/** The flag of such a region. It lists, for each token, the turn in which a lasting area last caught it. */
export const AREA = "area";

export const areaOn = (message: ChatMessage | undefined): PlacedArea | undefined =>
  (valueAt(cardModelOf(message)?.data, "area") ?? undefined) as PlacedArea | undefined;

/** A lasting area ends as its user's turn comes round, as an effect does. */
export function isLasting({ endsAt, scene, user }: PlacedArea): boolean {
  const actor = game.scenes.get(scene)?.tokens.get(user)?.actor;
  return endsAt !== null && !hasRunOut(now() - endsAt, actor ? isStillToAct(actor) : false);
}

/** A hidden target's row keeps no shape on the map, since that would give them away. */
function isShown(message: ChatMessage, area: PlacedArea): boolean {
  const card = cardOf<Rows>(message);
  const isOpen = ({ who }: TargetRow, index: number): boolean =>
    !who.hidden && passes(() => checkedPress(card, "apply", String(index), game.user));
  return !card.undone && (area.endsAt === null ? card.data.rows.some(isOpen) : isLasting(area));
}

function regionFor(message: ChatMessage, area: PlacedArea, scene: Scene): object {
  const { size } = scene.grid;
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  return {
    _id: message.id,
    name: localizeText(requireCard(message).caption),
    color: "#ff8a4c",
    shapes: [
      {
        type: "polygon",
        points: outlineOf(area)
          .flat()
          .map((value) => Math.round(value * size)),
      },
    ],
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

const syncRegions = defineJob("areas", async (id: string, { user }) => {
  requireGM(user);
  for (const scene of game.scenes) {
    const stale = areaRegions(scene).filter(isStale);
    if (stale.length) await writeAll("delete", "Region", stale, { parent: scene });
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
  if (area && game.user.isActiveGM) sync(area.endsAt === null ? (message.id ?? "") : "");
}

/** The clock or the turn has moved, or a GM has come back. */
export function removeEndedAreas(): void {
  if (game.user.isActiveGM && game.scenes.some((scene) => areaRegions(scene).some(isStale))) sync("");
}
