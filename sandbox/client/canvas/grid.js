/** Snapping and measuring. Any grid that is not square is treated as none. */
const isSquare = ({ type }) => type === CONST.GRID_TYPES.SQUARE;

export const snapped = (grid, { x, y }) =>
  isSquare(grid)
    ? { x: Math.round(x / grid.size) * grid.size, y: Math.round(y / grid.size) * grid.size }
    : { x: Math.round(x), y: Math.round(y) };

/** In spaces, by the scene's rule for diagonals, in the order of `CONST.GRID_DIAGONALS`. */
function costOf(grid, across, down) {
  if (!isSquare(grid)) return Math.hypot(across, down);
  const [straight, diagonal] = [
    Math.abs(Math.abs(across) - Math.abs(down)),
    Math.min(Math.abs(across), Math.abs(down)),
  ];
  const half = diagonal * 1.5;
  return (
    straight +
    [diagonal, diagonal * Math.SQRT2, half, diagonal * 2, Math.floor(half), Math.ceil(half), diagonal * 2][
      grid.diagonals
    ]
  );
}

/** A ruler's waypoints along a straight move, one for each space, with the start first. */
export function waypointsOf(grid, from, to) {
  const [across, down] = [(to.x - from.x) / grid.size, (to.y - from.y) / grid.size];
  const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down)));
  let previous = null;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps && step / steps;
    const { x, y } = snapped(grid, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    const cost = costOf(grid, (x - from.x) / grid.size, (y - from.y) / grid.size) * grid.distance;
    return (previous = { x, y, elevation: from.elevation, previous, measurement: { cost, distance: cost } });
  });
}

/** The first space of the scene, row by row, on which no token stands. The map's toolbar covers the top two rows. */
export function freeSpace({ dimensions: { sceneX, sceneY, sceneWidth }, grid: { size }, tokens }) {
  const columns = Math.floor(sceneWidth / size);
  for (let index = 2 * columns; ; index++) {
    const [x, y] = [sceneX + (index % columns) * size, sceneY + Math.floor(index / columns) * size];
    if (
      !tokens.some((one) => x >= one.x && x < one.x + one.width * size && y >= one.y && y < one.y + one.height * size)
    )
      return { x, y };
  }
}
