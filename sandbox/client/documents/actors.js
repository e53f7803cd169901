import { getProperty, setProperty } from "../../common/objects.js";
import { syntheticActor } from "../../common/world.js";
import { worldCollection } from "../collection.js";
import { classOf, Document } from "../document.js";
import { generation } from "../address.js";

const TOKEN = {
  name: "",
  actorLink: false,
  disposition: -1,
  displayBars: 0,
  texture: { src: null },
  sight: { enabled: false },
  bar1: { attribute: null },
  bar2: { attribute: null },
};
const LISTED = { name: null, type: undefined, img: null, system: {}, folder: null, sort: 0, ownership: { default: 0 } };

class Listed extends Document {
  static clean(source) {
    if (!source.type) throw new Error(`${this.documentName} type may not be undefined`);
    return super.clean(source);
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
  static shape = { ...LISTED, prototypeToken: TOKEN };
  static embedded = ["Item", "ActiveEffect"];

  async _preCreate(data, options, user) {
    if (!data.prototypeToken?.name) this.updateSource({ "prototypeToken.name": this.name });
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
    const active = [...this.allApplicableEffects()].filter(({ disabled }) => !disabled);
    this.statuses = new Set(active.flatMap(({ statuses }) => [...statuses]));
    for (const effect of active) effect.applyTo(this);
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = (canvas.tokens?.placeables ?? []).filter(({ document }) =>
      this.token ? document === this.token : document.actorId === this.id && (!linked || document.actorLink),
    );
    return asDocuments ? tokens.map(({ document }) => document) : tokens;
  }

  async getTokenDocument(data = {}) {
    return new CONFIG.Token.documentClass({ ...this._source.prototypeToken, actorId: this.id, ...data });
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

export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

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
    ...(generation < 14 && { changes: [] }),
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
      statuses: [id, ...(status.statuses ?? [])],
    });
  }

  get statuses() {
    return new Set(this._source.statuses);
  }

  applyTo(actor) {
    for (const { key, mode = 2, type = CHANGE_TYPES[mode], value } of this._source.changes ??
      this.system.changes ??
      []) {
      const current = getProperty(actor, key);
      const given = typeof current === "string" ? value : Number(value);
      const results = {
        add: current + given,
        multiply: current * given,
        downgrade: Math.min(current, given),
        upgrade: Math.max(current, given),
        override: given,
      };
      if (type in results && current !== undefined) setProperty(actor, key, results[type]);
    }
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";
  static shape = { ...TOKEN, actorId: null, hidden: false, x: 0, y: 0, delta: {} };

  /** A token's own changes are migrated apart from its base actor, as the changes of an update are. */
  static migrate(data) {
    const source = super.migrate(data);
    const base = game.data.actors.find(({ _id }) => _id === source.actorId);
    if (!base || !source.delta) return source;
    source.delta = classOf("Actor").migrate(source.delta, base.type);
    source.delta.items &&= source.delta.items.map((item) => (item._tombstone ? item : classOf("Item").migrate(item)));
    return source;
  }

  static async deleteDocuments(ids, options) {
    const deleted = await super.deleteDocuments(ids, options);
    const isGone = ({ sceneId, tokenId }) => deleted.some(({ id, parent }) => id === tokenId && parent.id === sceneId);
    for (const combat of game.combats)
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        combat.combatants.filter(isGone).map(({ id }) => id),
      );
    return deleted;
  }

  static async createCombatants(tokens) {
    const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ active: true }));
    return combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden })),
    );
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this._actors) Object.defineProperty(this, "_actors", { value: worldCollection("Actor", { parent: this }) });
    if (!this._actors.size) this._prepare();
    return this._actors.get(this.actorId) ?? null;
  }

  _onDelete() {
    for (const target of game.user.targets) if (target.document === this) game.user.targets.delete(target);
  }

  get object() {
    return (this.parent === canvas.scene && canvas.tokens?.get(this.id)) || null;
  }

  _prepare() {
    if (!this.baseActor || !this._actors) return;
    const known = this._actors.get(this.actorId);
    this._actors.follow([syntheticActor(this.baseActor._source, this.delta)]);
    if (known) this._actors.get(this.actorId)?._prepare();
  }

  testUserPermission(user, level) {
    return this.actor?.testUserPermission(user, level) ?? user.isGM;
  }
}
