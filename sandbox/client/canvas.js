/** There is no canvas, only the tokens of the scene in view, laid out in a row. */
import { hasCanvas } from "./address.js";
import { ask } from "./connection.js";

const SIZE = 100;
const objects = new WeakMap();

class Token {
  controlled = false;

  constructor(document) {
    this.document = document;
    this.id = document.id;
  }

  get actor() {
    return this.document.actor;
  }

  get name() {
    return this.document.name;
  }

  get visible() {
    return game.user.isGM || !this.document.hidden;
  }

  get center() {
    return { x: (canvas.tokens.placeables.indexOf(this) + 0.5) * SIZE, y: SIZE / 2 };
  }

  get bounds() {
    return { contains: (x, y) => Math.abs(x - this.center.x) < SIZE / 2 && Math.abs(y - this.center.y) < SIZE / 2 };
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const token of canvas.tokens.controlled) token.release();
    this.controlled = this.document.isOwner;
    Hooks.callAll("controlToken", this, true);
  }

  release() {
    this.controlled = false;
    Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) game.user.targets.clear();
    game.user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

const layer = {
  get placeables() {
    return (canvas.scene?.tokens.contents ?? []).map(
      (document) => objects.get(document) ?? objects.set(document, new Token(document)).get(document),
    );
  },
  get controlled() {
    return layer.placeables.filter(({ controlled }) => controlled);
  },
  get: (id) => layer.placeables.find((token) => token.id === id),
};

/** `?canvas=off` is Foundry with its canvas disabled. */
export const canvas = {
  scene: null,
  get ready() {
    return hasCanvas && Boolean(canvas.scene);
  },
  tokens: hasCanvas ? layer : undefined,
};

/** Selection and targets do not outlast the view. */
export function viewScene(scene) {
  if (scene === canvas.scene) return;
  for (const token of layer.controlled) token.release();
  game.user.targets.clear();
  canvas.scene = scene;
  void ask("view", { scene: scene?.id ?? null });
  Hooks.callAll("sandbox.viewed");
  if (hasCanvas && scene) Hooks.callAll("canvasReady", canvas);
}
