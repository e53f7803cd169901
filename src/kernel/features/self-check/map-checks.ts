/** The trials of walls, and of drawing on the canvas. */
import { drawPlanMarks } from "../../canvas/plan-marks.ts";
import type { SelfCheckKit, SelfChecks } from "../../config/index.ts";
import { hasLineOfSight, isWallBetween, sceneOf, wallsOn } from "../../data/index.ts";
import { same, valueAt } from "../../rules/index.ts";
import { isLevelInView, onLevelOf, RULED, writeAll } from "../../utils/index.ts";
import { ensure } from "./kit.ts";

/** The most walls of the scene in view that are compared with Foundry's own test. */
const TRIED = 200;

async function twoWithAWall(kit: SelfCheckKit, type: string): Promise<[TokenDocument, TokenDocument, object]> {
  const actor = await kit.actor(type);
  const west = await kit.token(actor, 12, 12);
  const east = await kit.token(actor, 15, 12);
  const wall = { _id: foundry.utils.randomID(), c: [1400, 1000, 1400, 1500], ...onLevelOf(west) };
  await writeAll("create", "Wall", [wall], { parent: sceneOf(west) });
  return [west, east, wall];
}

async function readWalls(kit: SelfCheckKit, type: string): Promise<void> {
  const [west, east, wall] = await twoWithAWall(kit, type);
  const options = { parent: sceneOf(west) };
  const expectStopped = (what: string, ...expected: boolean[]): void => {
    const found = [isWallBetween(west, east), isWallBetween(east, west), !hasLineOfSight(west, east)];
    ensure(same(found, expected), `${what} stops a move, a move back and sight as ${found.join()}`);
  };
  const change = (patch: object): Promise<void> => writeAll("update", "Wall", [{ ...wall, ...patch }], options);
  expectStopped("a wall", true, true, true);
  await change({ door: CONST.WALL_DOOR_TYPES.DOOR, ds: CONST.WALL_DOOR_STATES.OPEN });
  expectStopped("an open door", false, false, false);
  await change({ ds: CONST.WALL_DOOR_STATES.CLOSED, sight: 30, threshold: { sight: 5 } });
  expectStopped("a window", true, true, false);
  await change({ sight: 0, dir: 2 });
  expectStopped("a one-way wall", true, false, false);
  await writeAll("delete", "Wall", [wall], options);
  expectStopped("a deleted wall", false, false, false);
}

async function putPastAWall(kit: SelfCheckKit, type: string): Promise<void> {
  const [west] = await twoWithAWall(kit, type);
  await writeAll("update", "Token", [{ _id: west.id, x: 1700 }], { ...RULED, parent: sceneOf(west) });
  ensure(west._source.x === 1700, `a token that was put past a wall is at ${west._source.x}`);
}

/** Foundry tests only the scene in view, so this is a trial only while that scene has walls. */
function compareWithFoundry(): void {
  const { scene } = canvas;
  if (!canvas.ready || !scene || !isLevelInView(scene)) return;
  const { size } = scene.grid;
  const { move } = CONFIG.Canvas.polygonBackends;
  const inSpaces = ({ x, y }: { x: number; y: number }) => ({ x: x / size, y: y / size, z: 0 });
  for (const { id, c } of scene.walls.contents.slice(0, TRIED)) {
    const [x1, y1, x2, y2] = c;
    const length = Math.hypot(x2 - x1, y2 - y1);
    const beside = (by: number) => ({
      x: Math.round((x1 + x2) / 2 + (by * (y2 - y1)) / length),
      y: Math.round((y1 + y2) / 2 - (by * (x2 - x1)) / length),
    });
    const isOnScene = (by: number): boolean =>
      Math.min(
        beside(by).x,
        beside(by).y,
        scene.dimensions.width - beside(by).x,
        scene.dimensions.height - beside(by).y,
      ) > 0;
    for (const by of length > size / 2 && isOnScene(4) && isOnScene(-4) ? [4, -4] : []) {
      const ours = wallsOn(scene).blocks(inSpaces(beside(by)), inSpaces(beside(-by)));
      const theirs = move.testCollision(beside(by), beside(-by), { type: "move", mode: "any" });
      ensure(ours === theirs, `Foundry and the system disagree about wall ${id ?? ""}`);
    }
  }
}

/** The marks are drawn for a token in view if there is one, and are removed before a frame could show them. */
async function drawMarks(kit: SelfCheckKit, type: string): Promise<void> {
  if (!canvas.ready) return;
  const inView = canvas.tokens?.placeables[0];
  const token = inView?.document ?? (await kit.token(await kit.actor(type), 12, 12));
  const layer = canvas.controls?.addChild(new PIXI.Container());
  if (!layer) throw new Error("the canvas has no layer of controls");
  try {
    const to = { x: token._source.x + 3 * sceneOf(token).grid.size, y: token._source.y };
    drawPlanMarks(layer, [{ token, path: [to], targets: [], areas: [] }], () => undefined);
    ensure(
      layer.children.some(({ eventMode }) => eventMode === "static"),
      "no ghost was drawn",
    );
    ensure(typeof valueAt(canvas.stage, "on") === "function", "the stage takes no listener");
    ensure(Number.isFinite(inView?.getSnappedPosition(to).x ?? 0), "a place could not be snapped");
  } finally {
    layer.destroy({ children: true });
  }
  ensure(layer.destroyed, "the marks were not removed");
}

/** `type` is a type of actor that can stand on a map. */
export const mapChecks = (type: string): SelfChecks => ({
  walls: (kit) => readWalls(kit, type),
  "a token put past a wall": (kit) => putPastAWall(kit, type),
  "the walls in view": () => Promise.resolve().then(compareWithFoundry),
  "a plan's marks": (kit) => drawMarks(kit, type),
});
