/** `canvas`, with the names that a system uses. What it shows is drawn in `ui/map.js`, as DOM and SVG. */
import { generation, hasCanvas } from "../address.js";
import { ask } from "../connection.js";
import { placeRegion } from "../ui/map-areas.js";
import { floatText } from "../ui/map-frame.js";
import { PIXI } from "./pixi.js";
import { Token } from "./token.js";

const objects = new WeakMap();
const objectOf = (document) => objects.get(document) ?? objects.set(document, new Token(document)).get(document);

const layer = {
  get placeables() {
    return (canvas.scene?.tokens.contents ?? []).map(objectOf);
  },
  get controlled() {
    return layer.placeables.filter(({ controlled }) => controlled);
  },
  get: (id) => (canvas.scene?.tokens.has(id) ? objectOf(canvas.scene.tokens.get(id)) : undefined),
  releaseAll: () => layer.controlled.forEach((token) => token.release()),
};

/** `?canvas=off` is Foundry with its canvas disabled. */
export const canvas = {
  scene: null,
  get ready() {
    return hasCanvas && Boolean(canvas.scene);
  },
  get level() {
    return canvas.scene?._shownLevel ?? null;
  },
  tokens: hasCanvas ? layer : undefined,
  stage: hasCanvas ? new PIXI.Container() : undefined,
  controls: hasCanvas ? new PIXI.Container() : undefined,
  interface: hasCanvas ? { createScrollingText: floatText } : undefined,
  regions: hasCanvas ? { ...(generation >= 14 && { placeRegion }) } : undefined,
};

/** The elevation of the floor that is in view. */
export const floorInView = () => canvas.level?.elevation.base ?? 0;

/** Where a token that the user puts down stands, apart from its `x` and `y`. */
export const onFloorInView = () => (canvas.level ? { level: canvas.level.id, elevation: floorInView() } : {});

/** Selection and targets do not outlast the view. */
export function viewScene(scene) {
  if (scene === canvas.scene) return;
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  layer.releaseAll();
  game.user.targets.clear();
  canvas.scene = scene;
  void ask("view", { scene: scene?.id ?? null });
  Hooks.callAll("sandbox.viewed");
  if (hasCanvas && scene) Hooks.callAll("canvasReady", canvas);
}
