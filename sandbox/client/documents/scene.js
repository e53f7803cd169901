import { generation } from "../address.js";
import { viewScene } from "../canvas/canvas.js";
import { Document } from "../document.js";

export class Scene extends Document {
  static documentName = "Scene";
  static shape = {
    name: null,
    active: false,
    navigation: true,
    navOrder: 0,
    folder: null,
    ownership: { default: 0 },
    width: 4000,
    height: 3000,
    padding: 0.25,
    tokenVision: true,
    journal: null,
    grid: { type: 1, size: 100, distance: null, units: null, diagonals: null },
    ...(generation < 14 ? { background: { src: null } } : { initialLevel: null }),
  };
  static embedded = ["Token", "Region", "Wall", ...(generation < 14 ? [] : ["Level"])];

  /** A grid starts with the measures that the system's manifest gives. */
  static clean(source) {
    const { grid } = super.clean(source);
    const usual = { distance: 1, units: "", diagonals: 0, ...game.system.grid };
    for (const key of ["distance", "units", "diagonals"]) grid[key] ??= usual[key];
    return source;
  }

  get dimensions() {
    const { width: sceneWidth, height: sceneHeight, padding, grid } = this;
    const [sceneX, sceneY] = [sceneWidth, sceneHeight].map(
      (length) => Math.ceil((length * padding) / grid.size) * grid.size,
    );
    return {
      sceneX,
      sceneY,
      sceneWidth,
      sceneHeight,
      width: sceneWidth + 2 * sceneX,
      height: sceneHeight + 2 * sceneY,
      size: grid.size,
    };
  }

  /** The level that it opens on, which is the only one that the sandbox shows. */
  get _shownLevel() {
    return this.levels?.get(this._source.initialLevel) ?? this.levels?.contents[0] ?? null;
  }

  get isView() {
    return canvas.scene === this;
  }

  async view() {
    viewScene(this);
    return this;
  }

  async activate() {
    return (await this.update({ active: true })) ?? this;
  }

  _onCreate() {
    if (this.active) viewScene(this);
  }

  _onUpdate({ active }) {
    if (active) viewScene(this);
    else if (active === false && this.isView) viewScene(null);
  }

  _onDelete() {
    if (this.isView) viewScene(null);
  }
}

export class RegionDocument extends Document {
  static documentName = "Region";
  static shape = { name: null, color: "#7fb8ff", shapes: [], visibility: 0, ...(generation >= 14 && { levels: [] }) };
}

export class WallDocument extends Document {
  static documentName = "Wall";
  static shape = {
    ...{ c: null, light: 20, move: 20, sight: 20, sound: 20, dir: 0, door: 0, ds: 0 },
    threshold: { light: null, sight: null, sound: null, attenuation: false },
    ...(generation >= 14 && { levels: [] }),
  };
}

/** From v14 on, a scene's background belongs to a level. An elevation counts from the scene's 0, not from a level's base. */
export class Level extends Document {
  static documentName = "Level";
  static shape = { name: null, background: { src: null }, elevation: { bottom: 0, top: 20 } };

  prepareBaseData() {
    const { bottom, top } = this._source.elevation;
    this.elevation = { bottom: bottom ?? -Infinity, top: top ?? Infinity, base: bottom ?? Math.min(top ?? 0, 0) };
  }
}
