/** The little of PIXI 7 that marks on the map need. It keeps what was drawn as data, which `ui/map-drawings.js` shows. */
import { Hooks } from "../hooks.js";
import { namespace } from "../strict.js";

const changed = () => Hooks.callAll("sandbox.drawn");

class Container {
  children = [];
  parent = null;
  destroyed = false;
  alpha = 1;
  cursor = null;
  eventMode = "auto";
  mask = null;
  position = {
    x: 0,
    y: 0,
    set(x, y = x) {
      Object.assign(this, { x, y });
      changed();
    },
  };
  #listeners = [];

  addChild(child) {
    child.parent?.removeChild(child);
    child.parent = this;
    this.children.push(child);
    changed();
    return child;
  }

  removeChild(child) {
    this.children = this.children.filter((one) => one !== child);
    child.parent = null;
    changed();
    return child;
  }

  /** As in PIXI, one that has been destroyed has no position. */
  destroy({ children = false } = {}) {
    if (this.destroyed) throw new Error("This display object has been destroyed already.");
    this.parent?.removeChild(this);
    for (const child of this.children) {
      if (children) child.destroy({ children });
      else this.removeChild(child);
    }
    this.#listeners = [];
    Object.assign(this, { destroyed: true, position: null });
  }

  on(type, listener) {
    this.#listeners.push({ type, listener });
    return this;
  }

  off(type, listener) {
    this.#listeners = this.#listeners.filter((one) => one.type !== type || one.listener !== listener);
    return this;
  }

  emit(type, event) {
    for (const one of this.#listeners) if (one.type === type) one.listener(event);
  }
}

class Graphics extends Container {
  /** Each has a `line`, a `fill`, and either `points` or a `circle`. */
  _shapes = [];
  #line = null;
  #fill = null;

  #add(shape) {
    this._shapes.push({ line: this.#line, fill: this.#fill, ...shape });
    changed();
    return this;
  }

  lineStyle(width = 0, color = 0, alpha = 1) {
    this.#line = width ? { width, color, alpha } : null;
    return this;
  }

  beginFill(color = 0, alpha = 1) {
    this.#fill = { color, alpha };
    return this;
  }

  endFill() {
    this.#fill = null;
    return this;
  }

  moveTo(x, y) {
    return this.#add({ points: [x, y] });
  }

  lineTo(x, y) {
    if (!this._shapes.at(-1)?.points) this.moveTo(0, 0);
    this._shapes.at(-1).points.push(x, y);
    return this;
  }

  drawCircle(x, y, radius) {
    return this.#add({ circle: { x, y, radius } });
  }
}

class Texture {
  constructor(src) {
    this._src = src;
  }
}

class Sprite extends Container {
  width = 1;
  height = 1;

  constructor(texture) {
    super();
    this.texture = texture;
  }
}

export const PIXI = namespace("PIXI", { Container, Graphics, Sprite, Texture });

/** Only the pictures of the tokens in view have been loaded. */
export const getTexture = (src) =>
  canvas.scene?.tokens.some(({ texture }) => texture.src === src) ? new Texture(src) : null;
