/** Regions on the map, and v14's way of placing one. */
import { ARROWS, overlay, pointOf, stage, svg } from "./map-frame.js";

const SHAPES = {
  polygon: ({ points }) => ["polygon", { points: points.join(" ") }],
  circle: ({ x, y, radius }) => ["circle", { cx: x, cy: y, r: radius }],
  rectangle: ({ x, y, width, height }) => ["rect", { x, y, width, height }],
};

const drawn = ({ name, color, shapes }) =>
  svg(
    "g",
    { class: "region", "data-name": name, fill: color, stroke: color },
    ...shapes.map((shape) => svg(...SHAPES[shape.type](shape))),
  );

function isShown({ visibility }) {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  return visibility === ALWAYS || (visibility === GAMEMASTER && game.user.isGM);
}

export const regionsView = () => overlay("regions", ...canvas.scene.regions.filter(isShown).map(drawn));

/** The shape follows the pointer or the arrow keys. A click or Enter places it, and a right click or Escape gives up. */
export async function placeRegion(data, { create = true } = {}) {
  const { scene } = canvas;
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const preview = overlay("placing");
  const listening = new AbortController();
  let region;
  function moveTo({ x, y }) {
    const snap = (value) => Math.round((2 * value) / size) * (size / 2);
    region = new CONFIG.Region.documentClass(
      { ...data, shapes: [{ ...data.shapes[0], x: snap(x), y: snap(y) }] },
      { parent: scene },
    );
    preview.replaceChildren(drawn(region));
  }
  moveTo({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 });
  stage.append(preview);
  const isPlaced = await new Promise((resolve) => {
    const on = (target, type, listener) =>
      target.addEventListener(type, listener, { signal: listening.signal, capture: true });
    on(preview, "pointermove", (event) => moveTo(pointOf(event)));
    on(preview, "click", (event) => (moveTo(pointOf(event)), resolve(true)));
    on(preview, "contextmenu", (event) => (event.preventDefault(), resolve(false)));
    on(window, "keydown", (event) => {
      const [{ x, y }, [across, down] = [0, 0]] = [region.shapes[0], ARROWS[event.key]];
      event.preventDefault();
      event.stopPropagation();
      moveTo({ x: x + (across * size) / 2, y: y + (down * size) / 2 });
      if (["Enter", "Escape"].includes(event.key)) resolve(event.key === "Enter");
    });
  });
  listening.abort();
  preview.remove();
  if (!isPlaced) return null;
  return create ? (await scene.createEmbeddedDocuments("Region", [region]))[0] : region;
}
