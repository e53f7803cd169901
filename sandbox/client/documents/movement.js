/** What Foundry tells of a token's move, and the history that it keeps of a combatant's. */
import { randomID } from "../../common/objects.js";
import { generation } from "../address.js";
import { stopOnTheWay } from "../canvas/collisions.js";
import { waypointsOf } from "../canvas/grid.js";

export const placeOf = ({ x, y, elevation }) => ({ x, y, elevation });

/** Each token's recorded movements, oldest first. Every tab hears of each, and a reload forgets them. */
export const histories = new WeakMap();

/** Each space between two waypoints is listed too, unless the token teleports. */
function stepsTo(grid, from, waypoint) {
  const isWalked = grid.type === CONST.GRID_TYPES.SQUARE && !CONFIG.Token.movement.actions[waypoint.action].teleport;
  const between = isWalked ? waypointsOf(grid, from, waypoint).slice(1, -1) : [];
  return [...between.map((step) => ({ ...waypoint, ...placeOf(step), intermediate: true })), waypoint];
}

/** Walls stop only a token that is drawn, and never one that is displaced or is told to ignore them. */
function heedsWalls({ object, id }, options) {
  // On v13 a plain update gives the options of each token's movement apart.
  const given = options.waypoints || generation >= 14 ? options : options.movement?.[id];
  return Boolean(object) && !given?.constrainOptions?.ignoreWalls && !["config", "paste"].includes(options.method);
}

/** Its `destination` is where it ends, which is short of where it was sent if a wall is in the way. */
export function movementOf(token, sentTo, options) {
  const { waypoints = [sentTo], method = "api", autoRotate = false } = options;
  const id = randomID();
  const origin = placeOf(token);
  const action = method === "undo" ? "displace" : CONFIG.Token.movement.defaultAction;
  const passed = [];
  let stop;
  for (const given of waypoints) {
    const from = passed.at(-1) ?? origin;
    const waypoint = { ...placeOf(from), action, ...given, intermediate: false, movementId: id };
    if (waypoint.action !== "displace" && heedsWalls(token, options)) stop = stopOnTheWay(token.object, from, waypoint);
    // A step by the keyboard is made whole or not at all.
    if (stop && method === "keyboard") break;
    passed.push(...stepsTo(token.parent.grid, from, { ...waypoint, ...stop }));
    if (stop) break;
  }
  const destination = placeOf(passed.at(-1) ?? origin);
  const recorded = method !== "undo" && token.inCombat && game.combat.started;
  return {
    ...{ id, chain: [], origin, destination, method, autoRotate, recorded, constrained: Boolean(stop) },
    ...{ passed: { waypoints: passed }, pending: { waypoints: [] } },
  };
}

/** The way that a token faces after the last leg of a move. A rotation of 0 faces down the map. */
export function rotationAfter({ origin, passed }) {
  const [from, to] = [origin, ...passed.waypoints.filter(({ intermediate }) => !intermediate)].slice(-2);
  if (from.x === to.x && from.y === to.y) return undefined;
  return ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 270) % 360;
}

/** `undone` is the id of the earliest movement that this one takes back. */
export function record(token, movement, undone) {
  const history = histories.get(token) ?? [];
  const index = history.findIndex(({ id }) => id === undone);
  if (movement.recorded) histories.set(token, [...history, movement]);
  else if (index >= 0) histories.set(token, history.slice(0, index));
}
