import { generation } from "../address.js";
import { Document } from "../document.js";
import { MODE_KEY, MODES } from "./message.js";
import { histories } from "./movement.js";

export class Combatant extends Document {
  static documentName = "Combatant";
  static shape = {
    type: "base",
    system: {},
    actorId: null,
    tokenId: null,
    sceneId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  };

  /** The turn stays with its combatant when others leave. */
  static async deleteDocuments(ids, options) {
    const combat = options.parent;
    const current = combat.combatant;
    const deleted = await super.deleteDocuments(ids, options);
    const turn = combat.turns.indexOf(current);
    if (deleted.length && turn >= 0) await combat.update({ turn }, { turnEvents: false });
    return deleted;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name() {
    return this.token?.name ?? this.actor?.name ?? "";
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData());
  }

  get isNPC() {
    return !this.actor?.hasPlayerOwner;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  testUserPermission(user, level) {
    return this.actor?.testUserPermission(user, level) ?? user.isGM;
  }
}

export class Combat extends Document {
  static documentName = "Combat";
  static shape = { type: "base", system: {}, scene: null, active: false, round: 0, turn: null };
  static embedded = ["Combatant"];

  _prepare() {
    super._prepare();
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.previous ??= { round: this.round, turn: this.turn };
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get started() {
    return this.round > 0;
  }

  get combatant() {
    return this.turns[this.turn];
  }

  getCombatantsByActor(actor) {
    return this.combatants.filter((one) => (actor.isToken ? one.tokenId === actor.token.id : one.actorId === actor.id));
  }

  /** A hidden combatant's roll goes to the GMs, and the turn stays with whoever had it. */
  async rollInitiative(ids, { formula, updateTurn = true, messageOptions = {} } = {}) {
    const current = this.combatant;
    for (const one of [ids]
      .flat()
      .map((id) => this.combatants.get(id))
      .filter((found) => found?.isOwner)) {
      const roll = one.getInitiativeRoll(formula);
      await roll.evaluate();
      await one.update({ initiative: roll.total });
      const speaker = ChatMessage.implementation.getSpeaker({ actor: one.actor, token: one.token, alias: one.name });
      const data = { speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } }, ...messageOptions };
      await roll.toMessage(data, one.hidden ? { [MODE_KEY]: MODES[1] } : {});
    }
    if (updateTurn && current) await this.update({ turn: this.turns.indexOf(current) }, { turnEvents: false });
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  rollAll() {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }

  #hasTurn(combatant) {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }

  nextTurn() {
    const turn = this.turns.findIndex((one, index) => index > this.turn && this.#hasTurn(one));
    return turn < 0 ? this.nextRound() : this.update({ turn });
  }

  nextRound() {
    const turn = Math.max(
      0,
      this.turns.findIndex((one) => this.#hasTurn(one)),
    );
    return this.update({ round: this.round + 1, turn }, { worldTime: { delta: CONFIG.time.roundTime } });
  }

  async previousTurn() {
    return this.turn > 0 ? this.update({ turn: this.turn - 1 }) : this.previousRound();
  }

  async previousRound() {
    const changes = { round: this.round - 1, turn: this.turns.length - 1 };
    return this.round > 1 ? this.update(changes, { worldTime: { delta: -CONFIG.time.roundTime } }) : this;
  }

  /** Foundry asks whether you are sure. */
  async endCombat() {
    await this.delete();
    return this;
  }

  _onUpdate(changes, { turnEvents = true }) {
    const from = this.previous;
    this.previous = { round: this.round, turn: this.turn };
    // A new turn clears the movement history of its own combatant on v13, and everyone's on v14.
    if ("turn" in changes || "round" in changes)
      for (const one of generation < 14 ? [this.combatant] : this.combatants) histories.delete(one?.token);
    if (turnEvents && game.user.isActiveGM) this.#passTurns(from, this.previous).catch(console.error);
  }

  /** Every turn that was passed starts and ends, skipped ones too. Going back fires nothing. */
  async #passTurns(from, to) {
    const { length } = this.turns;
    const place = ({ round, turn }) => (round ? (round - 1) * length + (turn ?? 0) : -1);
    const at = (index, skipped) => [
      this.turns[index % length],
      { round: Math.floor(index / length) + 1, turn: index % length, skipped },
    ];
    for (let index = place(from); length && index < place(to); index++) {
      if (index >= 0) await this._onEndTurn(...at(index, index > place(from)));
      await this._onStartTurn(...at(index + 1, index + 1 < place(to)));
    }
  }

  async _onStartTurn() {}
  async _onEndTurn() {}
}
