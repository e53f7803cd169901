import { syntheticActor } from "../../common/world.js";
import { generation } from "../address.js";
import { worldCollection } from "../collection.js";
import { checkOwnership, classOf, Document } from "../document.js";
import { TOKEN } from "./actors.js";
import { histories, movementOf, placeOf, record, rotationAfter } from "./movement.js";

/** What each unlinked token's actor was last made from. */
const sources = new WeakMap();

export class TokenDocument extends Document {
  static documentName = "Token";
  static shape = {
    ...TOKEN,
    actorId: null,
    hidden: false,
    x: 0,
    y: 0,
    elevation: 0,
    rotation: 0,
    delta: {},
    ...(generation >= 14 && { level: "defaultLevel0000" }),
  };

  /** A token's own changes are migrated apart from its base actor, as the changes of an update are. */
  static migrate(data) {
    const source = super.migrate(data);
    const base = game.data.actors.find(({ _id }) => _id === source.actorId);
    if (!base || !source.delta) return source;
    source.delta = classOf("Actor").migrate(source.delta, base.type);
    source.delta.items &&= source.delta.items.map((item) => (item._tombstone ? item : classOf("Item").migrate(item)));
    return source;
  }

  static clean(source) {
    checkOwnership(source.delta?.ownership);
    return super.clean(source);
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
      tokens
        .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
        .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden })),
    );
  }

  get inCombat() {
    return Boolean(game.combat?.combatants.some(({ tokenId }) => tokenId === this.id));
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

  /** Resolves to whether it moved, which it may have done only as far as a wall. */
  async move(waypoints, options = {}) {
    const path = [waypoints].flat();
    const destination = placeOf(Object.assign(placeOf(this), ...path));
    return Boolean(await this.update(destination, { ...options, waypoints: path }));
  }

  get movementHistory() {
    return (histories.get(this) ?? []).flatMap(({ passed }) => passed.waypoints);
  }

  /** Takes back a recorded movement and all after it, or else the last one. */
  async revertRecordedMovement(movementId) {
    const undone = histories.get(this)?.findLast(({ id }) => id === (movementId ?? id));
    return undone ? this.move(undone.origin, { method: "undo", _undone: undone.id }) : false;
  }

  /** Any change of place is a movement, which every client hears of. */
  async _preUpdate(changes, options) {
    const destination = placeOf({ ...placeOf(this), ...changes });
    const isHere = (place) => Object.entries(place).every(([key, value]) => value === this[key]);
    if (isHere(destination)) return;
    const movement = movementOf(this, destination, options);
    if (movement.constrained) Object.assign(changes, movement.destination);
    if (isHere(movement.destination)) return;
    if (!Hooks.call("preMoveToken", this, movement, options)) return false;
    // A locked rotation holds only the picture, so the token turns all the same.
    if (movement.autoRotate) changes.rotation = rotationAfter(movement) ?? this.rotation;
    (options._movement ??= {})[this.id] = movement;
  }

  _onUpdate(changes, options, userId) {
    const movement = options._movement?.[this.id];
    if (!movement) return;
    record(this, movement, options._undone);
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  _onDelete() {
    for (const target of game.user.targets) if (target.document === this) game.user.targets.delete(target);
  }

  get object() {
    return (this.parent === canvas.scene && canvas.tokens?.get(this.id)) || null;
  }

  _prepare() {
    // Foundry's delta is a document of its own. Here it is data, with the one method that systems call.
    const update = (changes, options) => this.update({ delta: changes }, options);
    if (this.delta) Object.defineProperty(this.delta, "update", { value: update, configurable: true });
    if (!this.baseActor || !this._actors) return;
    const known = this._actors.get(this.actorId);
    // The base actor gets a new `system` whenever it or one of its items changes.
    const madeFrom = [this.baseActor.system, JSON.stringify(this.delta)];
    if (known && madeFrom.every((part, index) => part === sources.get(this).madeFrom[index])) return;
    const source = syntheticActor(this.baseActor._source, this.delta);
    // An item that is as it was keeps its source, which has been cleaned already.
    const items = new Map(source.items.map((item) => [JSON.stringify(item), item]));
    for (const [text, item] of sources.get(this)?.items ?? []) if (items.has(text)) items.set(text, item);
    sources.set(this, { madeFrom, items });
    this._actors.follow([{ ...source, items: [...items.values()] }]);
    if (known) this._actors.get(this.actorId)?._prepare();
  }

  testUserPermission(user, level) {
    return this.actor?.testUserPermission(user, level) ?? user.isGM;
  }
}
