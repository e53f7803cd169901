/** An adventure's scenes, which are built from a plan since v13 and v14 store them differently. */
import { middleOf, nextToken, putToken } from "../../canvas/index.ts";
import { ENCOUNTER } from "../../data/index.ts";
import { withValueAt } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { flagOf, flagPath, levelFor, SYSTEM_ID, withBackground } from "../../utils/index.ts";
import { presentMembers } from "../party/index.ts";

/** A column and a row. */
type Space = [number, number];

export interface ScenePlan {
  id: string;
  name: string;
  /** Its file in `maps/`, which is 24 by 16 spaces. */
  map: string;
  /** The UUID, in a compendium, of the encounter that its foes belong to. */
  encounter?: string;
  /** Where the party comes in. */
  entrance: Space;
  /** Each is a line of points in spaces, written as an SVG polyline's are: "7,10 7,12 10,12". */
  walls?: string[];
  doors?: string[];
  /** Each actor by its UUID in a compendium, and the space of each of its tokens. */
  tokens: { actor: string; at: Space[] }[];
}

const SPACE = 100;
const ENTRANCE = "entrance";

const pixelsOf = ([column, row]: Space): { x: number; y: number } => ({ x: column * SPACE, y: row * SPACE });

function tokensOf(actor: Actor, spaces: Space[], encounter: string | undefined): object[] {
  const { prototypeToken } = actor.toObject();
  return spaces.map((space, index) => ({
    ...prototypeToken,
    ...pixelsOf(space),
    ...levelFor(),
    _id: foundry.utils.randomID(),
    actorId: actor.id,
    ...(encounter && withValueAt({}, flagPath(ENCOUNTER), encounter)),
    name: spaces.length > 1 ? `${prototypeToken.name} (${index + 1})` : prototypeToken.name,
  }));
}

const wallsAlong = (lines: string[], door: number): object[] =>
  lines.flatMap((line) => {
    const points = line.split(" ").map((point) => point.split(",").map((spaces) => Math.round(Number(spaces) * SPACE)));
    return points
      .slice(1)
      .map((to, index) => ({ _id: foundry.utils.randomID(), c: [...(points[index] ?? to), ...to], door }));
  });

/** The maps have no lights and tokens need no vision, so everyone sees the whole of one. */
export const sceneFrom = (
  { name, map, entrance, tokens, walls = [], doors = [] }: ScenePlan,
  actorAt: (uuid: string) => Actor,
  encounterOf: (actor: string) => string | undefined = () => undefined,
): object => ({
  name,
  width: 24 * SPACE,
  height: 16 * SPACE,
  padding: 0,
  grid: { size: SPACE, distance: 1, units: "m" },
  tokenVision: false,
  navigation: false,
  active: false,
  ...withBackground(name, `systems/${SYSTEM_ID}/maps/${map}.svg`),
  tokens: tokens.flatMap(({ actor, at }) => tokensOf(actorAt(actor), at, encounterOf(actor))),
  walls: [...wallsAlong(walls, CONST.WALL_DOOR_TYPES.NONE), ...wallsAlong(doors, CONST.WALL_DOOR_TYPES.DOOR)],
  flags: { [SYSTEM_ID]: { [ENTRANCE]: pixelsOf(entrance) } },
});

/** Gives a token to each member of the party who has none on the scene, and returns their names. */
export async function placeParty(transaction: Transaction, scene: Scene): Promise<string[]> {
  const entrance = (flagOf(scene, ENTRANCE) as { x: number; y: number } | undefined) ?? middleOf(scene);
  const absent = presentMembers().filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id));
  for (const member of absent)
    putToken(transaction, scene, entrance, await nextToken(transaction, scene, member, levelFor(scene)));
  return absent.map(({ name }) => name);
}
