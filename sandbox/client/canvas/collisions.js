/** What stops a token. Only its centre counts, and only on the scene in view. */
const sideOf = ([x1, y1, x2, y2], { x, y }) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);

export const isOpenDoor = ({ door, ds }) => door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;

/** The walls of the level in view. On v14 one that names no level is on all of them. */
export const wallsInView = () =>
  canvas.scene.walls.filter(({ _source: { levels = [] } }) => !levels.length || levels.includes(canvas.level?.id));

/** The share of a line that is passed before it strikes a wall, which is Infinity if it does not. */
function shareBefore({ c, dir }, from, to) {
  const before = sideOf(c, from);
  const after = sideOf(c, to);
  const line = [from.x, from.y, to.x, to.y];
  const isPastItsEnd = sideOf(line, { x: c[0], y: c[1] }) * sideOf(line, { x: c[2], y: c[3] }) > 0;
  // A direction of 1 is the wall's left, and 2 is its right.
  const isItsOpenSide = dir !== 0 && dir !== (before < 0 ? 1 : 2);
  return !before || before * after > 0 || isPastItsEnd || isItsOpenSide ? Infinity : before / (before - after);
}

const firstCollision = (from, to) =>
  wallsInView()
    .filter((wall) => wall.move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpenDoor(wall))
    .reduce((least, wall) => Math.min(least, shareBefore(wall, from, to)), Infinity);

/** `CONFIG.Canvas.polygonBackends.move`, for the mode "any". */
export const moveBackend = { testCollision: (from, to) => firstCollision(from, to) <= 1 };

/** Where a token that goes straight from one corner to another is stopped, just short of a wall and off the grid. */
export function stopOnTheWay({ w, h }, from, to) {
  const centre = ({ x, y }) => ({ x: x + w / 2, y: y + h / 2 });
  const share = firstCollision(centre(from), centre(to));
  if (share > 1) return undefined;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  for (let passed = share * length - 1; passed > 0; passed--) {
    const along = (axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * passed) / length);
    const stop = { x: along("x"), y: along("y") };
    if (firstCollision(centre(from), centre(stop)) > 1) return stop;
  }
  return { x: from.x, y: from.y };
}
