import { deepClone, getProperty, mergeObject, setProperty } from "../../common/objects.js";
import { Document } from "../document.js";
import { generation } from "../address.js";

export const TOKEN = {
  name: "",
  actorLink: false,
  disposition: -1,
  displayName: 0,
  displayBars: 0,
  lockRotation: false,
  width: 1,
  height: 1,
  texture: { src: null },
  sight: { enabled: false },
  bar1: { attribute: null },
  bar2: { attribute: null },
};
const LISTED = { name: null, type: undefined, img: null, system: {}, folder: null, sort: 0, ownership: { default: 0 } };

const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const changesOf = (effect) => effect._source.changes ?? effect.system.changes ?? [];
const typeOf = ({ mode = 2, type = CHANGE_TYPES[mode] }) => type;
const priorityOf = (change) => change.priority ?? CHANGE_TYPES.indexOf(typeOf(change)) * 10;

class Listed extends Document {
  static clean(source) {
    if (!source.type) throw new Error(`${this.documentName} type may not be undefined`);
    source.img ??= this.getDefaultArtwork(source).img;
    const template = !CONFIG[this.documentName].dataModels[source.type] && game.model[this.documentName]?.[source.type];
    if (template) source.system = mergeObject(deepClone(template), source.system ?? {});
    return super.clean(source);
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  getRollData() {
    return this.system;
  }

  get folder() {
    return game.folders.get(this._source.folder) ?? null;
  }
}

export class Item extends Listed {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  static shape = LISTED;
  static embedded = ["ActiveEffect"];

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }
}

export class Actor extends Listed {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  static shape = { ...LISTED, prototypeToken: TOKEN };
  static embedded = ["Item", "ActiveEffect"];

  async _preCreate(data, options, user) {
    if (!data.prototypeToken?.name) this.updateSource({ "prototypeToken.name": this.name });
    if (!this.prototypeToken.texture.src) this.updateSource({ "prototypeToken.texture.src": this.img });
    return super._preCreate(data, options, user);
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.overrides = {};
    this.statuses = new Set();
    this.applyActiveEffects(...(generation < 14 ? [] : ["initial"]));
  }

  prepareData() {
    super.prepareData();
    if (generation >= 14) this.applyActiveEffects("final");
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  applyActiveEffects(phase) {
    const effects = this.appliedEffects;
    if (phase !== "final") for (const effect of effects) for (const id of effect.statuses) this.statuses.add(id);
    const changes = effects.flatMap((effect) => changesOf(effect).map((change) => ({ ...change, effect })));
    const due = changes.filter((change) => change.key && (generation < 14 || (change.phase ?? "initial") === phase));
    for (const change of due.sort((a, b) => priorityOf(a) - priorityOf(b)))
      mergeObject(this.overrides, change.effect.apply(this, change) ?? {});
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = (canvas.tokens?.placeables ?? []).filter(({ document }) =>
      this.token ? document === this.token : document.actorId === this.id && (!linked || document.actorLink),
    );
    return asDocuments ? tokens.map(({ document }) => document) : tokens;
  }

  /** An unlinked token can be told apart by the lowest number that is free in the scene. */
  async getTokenDocument(data = {}) {
    const { appendNumber, ...prototype } = this._source.prototypeToken;
    const source = { ...prototype, actorId: this.id, ...data };
    if (appendNumber && !source.actorLink) {
      let number = 1;
      while (canvas.scene?.tokens.getName(`${source.name} (${number})`)) number++;
      source.name = `${source.name} (${number})`;
    }
    return new CONFIG.Token.documentClass(source);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? current.value : current) + value : value;
    return this.update(
      isBar
        ? { [`system.${attribute}.value`]: Math.min(current.max, Math.max(0, wanted)) }
        : { [`system.${attribute}`]: wanted },
    );
  }

  async toggleStatusEffect(id, { active } = {}) {
    const effect = await ActiveEffect.fromStatusEffect(id);
    const present = this.effects.filter((one) =>
      effect.id ? one.id === effect.id : one.statuses.size === 1 && one.statuses.has(id),
    );
    if (present.length && active !== true)
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map((one) => one.id),
      );
    if (!present.length && active !== false)
      await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true });
    return this.statuses.has(id);
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static shape = {
    name: null,
    type: "base",
    img: null,
    system: {},
    disabled: false,
    transfer: true,
    statuses: [],
    duration: {},
    description: "",
    origin: null,
    ...(generation < 14 ? { changes: [] } : { showIcon: 1 }),
  };

  /** v14 moves v13's changes into `system`, and names their modes. */
  static clean(source) {
    if (generation >= 14 && source.changes)
      source.system = {
        changes: source.changes.map(({ mode = 2, ...change }) => ({ type: CHANGE_TYPES[mode], ...change })),
      };
    return super.clean(source);
  }

  static async fromStatusEffect(id) {
    const status = CONFIG.statusEffects.find((one) => one.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    return new this({
      _id: status._id,
      name: game.i18n.localize(status.name),
      img: status.img,
      showIcon: status.showIcon ?? (generation < 14 ? undefined : CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS),
      statuses: [id, ...(status.statuses ?? [])],
    });
  }

  get statuses() {
    return new Set(this._source.statuses);
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary() {
    const hasDuration = ["seconds", "rounds", "turns", "value"].some((unit) => this.duration[unit] > 0);
    return hasDuration || (generation < 14 && this.statuses.size > 0);
  }

  get target() {
    return this.parent?.documentName === "Item" ? (this.transfer ? this.parent.actor : null) : this.parent;
  }

  /** Gives what it changed, by key. */
  apply(actor, change) {
    const { key, value } = change;
    const current = getProperty(actor, key);
    const given = { string: String(value), boolean: String(value) === "true" }[typeof current] ?? Number(value);
    const result = {
      add: typeof current === "boolean" ? current || given : current + given,
      multiply: current * given,
      downgrade: Math.min(current, given),
      upgrade: Math.max(current, given),
      override: given,
    }[typeOf(change)];
    if (result === undefined || current === undefined) return {};
    setProperty(actor, key, result);
    return { [key]: result };
  }
}
