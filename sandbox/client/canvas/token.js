/** A token on the scene in view, and its ruler. */
import { snapped } from "./grid.js";

export class Token {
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

  get w() {
    return this.document.width * this.document.parent.grid.size;
  }

  get h() {
    return this.document.height * this.document.parent.grid.size;
  }

  get center() {
    return { x: this.document.x + this.w / 2, y: this.document.y + this.h / 2 };
  }

  get bounds() {
    const { x: left, y: top } = this.document;
    return { contains: (x, y) => x >= left && x < left + this.w && y >= top && y < top + this.h };
  }

  get ruler() {
    return new CONFIG.Token.rulerClass(this);
  }

  getSnappedPosition(position = this.document) {
    return snapped(this.document.parent.grid, position);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) canvas.tokens.releaseAll();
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

const USER_COLOUR = 0x7fb8ff;

export class TokenRuler {
  constructor(token) {
    this.token = token;
  }

  _getSegmentStyle() {
    return { width: 4, color: USER_COLOUR, alpha: 1 };
  }

  _getGridHighlightStyle() {
    return { color: USER_COLOUR, alpha: 0.5 };
  }
}
