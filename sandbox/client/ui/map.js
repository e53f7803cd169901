/** The battle map: the scene in view with its background, grid, areas and tokens. */
import { generation } from "../address.js";
import { onFloorInView } from "../canvas/canvas.js";
import { snapped } from "../canvas/grid.js";
import { h, iconButton, menuButton, onDrop, redrawOn } from "./dom.js";
import { regionsView } from "./map-areas.js";
import { drawingsView } from "./map-drawings.js";
import { place, pointOf, scaled, stage } from "./map-frame.js";
import { unconstrained } from "./map-moves.js";
import { markToken, tokenFacts, tokenView } from "./map-tokens.js";
import { doorsLayer, drawWalls, wallMenu, wallsLayer } from "./map-walls.js";

/** A space is never drawn smaller than this, in pixels, unless the user zooms out. */
const SMALLEST_SPACE = 30;
const ZOOM_STEP = 1.25;

const viewport = h("div", { id: "map", tabIndex: 0, role: "group", ariaLabel: "Map" }, stage);
const [ground, regions, tokens, bar] = [h("div.ground"), h("div"), h("div"), h("div.row", { id: "map-tools" })];
const drawings = h("div");
const shown = new Map();
let magnified = 1;

function fit() {
  if (!canvas.scene) return;
  const { width, height, sceneWidth, sceneHeight, size } = canvas.scene.dimensions;
  const whole = Math.min(viewport.offsetWidth / sceneWidth, viewport.offsetHeight / sceneHeight);
  stage.style.setProperty("--zoom", Math.max(whole, SMALLEST_SPACE / size) * magnified);
  Object.assign(stage.style, { width: scaled(width), height: scaled(height) });
}

function zoom(by) {
  magnified *= by;
  fit();
}

function drawGround(scene) {
  const { grid, dimensions } = scene;
  const { src } = (generation < 14 ? scene : canvas.level)?.background ?? {};
  const lines = (angle) =>
    `linear-gradient(${angle}deg, #0005 1px, transparent 1px) 0 0 / ${scaled(grid.size)} ${scaled(grid.size)}`;
  const layers = [
    ...(grid.type === CONST.GRID_TYPES.SQUARE ? [lines(180), lines(90)] : []),
    src ? `url("${encodeURI(src)}") 0 0 / 100% 100%` : "#4b515c",
  ];
  place(ground, { x: dimensions.sceneX, y: dimensions.sceneY });
  Object.assign(ground.style, {
    width: scaled(dimensions.sceneWidth),
    height: scaled(dimensions.sceneHeight),
    background: layers.join(),
  });
}

function drawTokens() {
  const visible = (canvas.tokens?.placeables ?? []).filter(({ visible, actor }) => visible && actor);
  for (const token of new Set(shown.keys()).difference(new Set(visible))) {
    shown.get(token).view.remove();
    shown.delete(token);
  }
  for (const token of visible) {
    const [facts, old] = [tokenFacts(token), shown.get(token)];
    if (old?.text !== JSON.stringify(facts)) {
      const view = tokenView(token, facts);
      const controls = (element) => [...element.querySelectorAll("button, input")];
      const focused = old ? controls(old.view).indexOf(document.activeElement) : -1;
      if (old) old.view.replaceWith(view);
      else tokens.append(view);
      controls(view)[focused]?.focus();
      shown.set(token, { view, text: JSON.stringify(facts) });
    }
    markToken(shown.get(token).view, token);
  }
}

function drawTools() {
  const areas = () => canvas.scene.regions.map((region) => [`Delete ${region.name}`, () => region.delete()]);
  const toggle = ({ currentTarget }) =>
    (currentTarget.ariaPressed = String((unconstrained.isOn = !unconstrained.isOn)));
  const tools = canvas.ready && [
    iconButton("magnifying-glass-plus", "Zoom in", () => zoom(ZOOM_STEP)),
    iconButton("magnifying-glass-minus", "Zoom out", () => zoom(1 / ZOOM_STEP)),
    game.user.isGM && menuButton("draw-polygon", "Regions", areas),
    game.user.isGM && menuButton("trowel-bricks", "Walls", wallMenu),
    game.user.isGM &&
      iconButton("ghost", "Unconstrained movement", toggle, { ariaPressed: String(unconstrained.isOn) }),
  ];
  bar.replaceChildren(h("h2", canvas.scene?.name ?? "No scene is in view"), ...(tools || []).filter(Boolean));
}

/** The scene's own corner comes into view, past its padding. */
function drawScene() {
  stage.hidden = !canvas.ready;
  drawTools();
  if (!canvas.ready) return;
  drawGround(canvas.scene);
  fit();
  viewport.scrollTo(ground.offsetLeft, ground.offsetTop);
}

async function onDropped(data, event) {
  const at = pointOf(event);
  if (!Hooks.call("dropCanvasData", canvas, { ...data, ...at }, event) || data.type !== "Actor" || !game.user.isGM)
    return;
  const dropped = await fromUuid(data.uuid);
  const actor = dropped.pack ? await Actor.create(game.actors.fromCompendium(dropped)) : dropped;
  const { grid } = canvas.scene;
  const corner = snapped(grid, { x: at.x - grid.size / 2, y: at.y - grid.size / 2 });
  await canvas.scene.createEmbeddedDocuments("Token", [
    await actor.getTokenDocument({ ...corner, ...onFloorInView() }),
  ]);
}

export function drawMap(board) {
  stage.append(ground, regions, wallsLayer, tokens, doorsLayer, drawings);
  board.append(viewport, bar);
  onDrop(stage, onDropped);
  ground.onclick = () => canvas.tokens.releaseAll();
  new ResizeObserver(fit).observe(viewport);
  redrawOn(["sandbox.viewed", "updateScene"], drawScene);
  redrawOn(["sandbox.viewed", "createRegion", "updateRegion", "deleteRegion"], () =>
    regions.replaceChildren(canvas.ready ? regionsView() : ""),
  );
  redrawOn(["sandbox.viewed", "sandbox.drawn"], () => drawings.replaceChildren(canvas.ready ? drawingsView() : ""));
  redrawOn(["sandbox.viewed", "updateScene", "createWall", "updateWall", "deleteWall"], drawWalls);
  redrawOn(["sandbox.written", "sandbox.viewed", "targetToken", "controlToken"], drawTokens);
}
