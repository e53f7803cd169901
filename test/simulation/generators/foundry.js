/** What users do with Foundry itself, and what a module does behind the system's back. */
import { isSecret, SECRET } from "../worlds/secrets.js";
import { tracker } from "./tracker.js";

const MOST_TOKENS = 22;
const fight = (c, isStarted = true) => (c.game.combat?.started === isStarted ? c.game.combat : c.giveUp());
const isCreature = ({ actor }) => !actor.system.kind.isPlace;
const space = (c) => ({ x: 100 * c.number(8), y: 100 * c.number(7) });

const generators = {
  setUpFight: {
    weight: 10,
    choose(c) {
      const chosen = c.game.combat ? c.giveUp() : c.several(() => c.token(isCreature), 9);
      // Foes come in numbers, and then share a place.
      const kin = c.maybe(
        () => c.canvas.scene.tokens.filter(({ actor }) => actor?.isToken && !actor.hasPlayerOwner),
        0.5,
      );
      return { tokens: [...new Set([...chosen, ...(kin ?? [])])] };
    },
    async act({ game, TokenDocument }, { tokens }) {
      await TokenDocument.createCombatants(tokens);
      await game.combat.rollAll();
    },
  },
  beginFight: {
    weight: 30,
    choose: (c) => ({ combat: fight(c, false) }),
    act: (_, { combat }) => combat.startCombat(),
  },
  nextTurn: {
    weight: 12,
    isGMs: false,
    choose: (c) => ({ combat: c.isGM || fight(c).combatant?.isOwner ? fight(c) : c.giveUp() }),
    act: (_, { combat }) => combat.nextTurn(),
  },
  previousTurn: { weight: 0.5, choose: (c) => ({ combat: fight(c) }), act: (_, { combat }) => combat.previousTurn() },
  nextRound: { weight: 0.5, choose: (c) => ({ combat: fight(c) }), act: (_, { combat }) => combat.nextRound() },
  endFight: { weight: 1.5, choose: (c) => ({ combat: fight(c) }), act: (_, { combat }) => combat.delete() },
  joinFight: {
    choose: (c) => ({ combat: fight(c), token: c.token((token) => isCreature(token) && !token.inCombat) }),
    async act({ TokenDocument }, { combat, token }) {
      await TokenDocument.createCombatants([token]);
      await combat.rollAll();
    },
  },
  leaveFight: {
    choose(c) {
      const { turns } = fight(c);
      const bosses = turns.filter(({ actor }) => actor?.system.turns > 1);
      return { combatant: c.one(bosses.length && c.random.chance(0.6) ? bosses : turns) };
    },
    act: (_, { combatant }) => combatant.delete(),
  },
  placeToken: {
    choose(c) {
      const actor = c.one(c.creatures.filter(({ isToken }) => !isToken));
      const name = isSecret(actor) ? `${SECRET} Lurker ${c.number(99)}` : actor.prototypeToken.name;
      const actorLink = actor.prototypeToken.actorLink && c.random.chance(0.7);
      return c.tokens.length > MOST_TOKENS
        ? c.giveUp()
        : { actor, data: { ...space(c), name, actorLink, hidden: isSecret(actor) || c.random.chance(0.2) } };
    },
    act: ({ bench }, { actor, data }) => bench.place(actor, data),
  },
  deleteToken: {
    weight: 0.7,
    choose: (c) => ({ token: c.token(isCreature) }),
    async act({ Hooks, game, foundry }, { token }) {
      if (!token.inCombat || !game.user.isActiveGM || token.id.charCodeAt(0) % 2) return token.delete();
      // Only the first of Foundry's two writes is made, as when the tab closes, and then its user comes back.
      const { id, parent } = token;
      await foundry.abstract.Document.deleteDocuments.call(token.constructor, [id], { parent });
      return Hooks.callAll("userConnected", game.user, true);
    },
  },
  hideToken: {
    weight: 0.7,
    choose: (c) => ({ token: c.token((token) => !isSecret(token)) }),
    act: (_, { token }) => token.update({ hidden: !token.hidden }),
  },
  moveToken: {
    weight: 5,
    isGMs: false,
    choose(c) {
      const acting = c.game.combat?.combatant?.token;
      const token = acting?.isOwner && c.random.chance(0.6) ? acting : c.token((one) => one.isOwner && isCreature(one));
      const beside = c.token(isCreature);
      return { token, to: c.random.chance(0.7) ? { x: beside.x + 100 * c.one([-1, 1]), y: beside.y } : space(c) };
    },
    act: (_, { token, to }) => token.move(to, { method: "dragging" }),
  },
  activateScene: {
    weight: 0.3,
    choose: (c) => ({ scene: c.one(c.game.scenes.contents.slice(0, 2)) }),
    act: (_, { scene }) => scene.activate(),
  },
  duplicateActor: {
    weight: 0.5,
    choose: (c) => (c.game.actors.size > MOST_TOKENS ? c.giveUp() : { actor: c.own(({ isToken }) => !isToken) }),
    act: (_, { actor }) => actor.clone({ name: `${actor.name} (Copy)` }, { save: true, addSource: true }),
  },
  deleteCard: {
    weight: 0.4,
    choose: (c) => ({ card: c.one(c.cards().filter(({ type }) => type !== "welcome")) }),
    act: (_, { card }) => card.delete(),
  },
  moveClock: {
    choose: (c) => ({ seconds: c.one([6, 60, 600, 1_800, 3_000, 90_000, -60]) }),
    act: ({ game }, { seconds }) => game.time.advance(seconds),
  },
  clearAspect: {
    games: ["terrin"],
    choose(c) {
      const invoked = c.creatures.flatMap(({ system }) => system.invokes.filter(({ key }) => key.includes(":")));
      const [actor, slot] = c.one(invoked.filter(({ key }) => /:(mild|moderate|severe)$/.test(key))).key.split(":");
      return { actor, slot };
    },
    act: (_, { actor, slot }) => actor.update({ [`system.consequences.${slot}.text`]: "" }),
  },
  plainUpdate: {
    isGMs: false,
    choose(c) {
      const actor = c.own(({ isOwner, system }) => isOwner && system.kind.bars.length);
      return { actor, path: `system.${c.one(actor.system.kind.bars)}.value`, value: c.number(8, 0) };
    },
    act: (_, { actor, path, value }) => actor.update({ [path]: value }),
  },
};

export const foundrys = Object.fromEntries(
  Object.entries({ ...generators, ...tracker }).map(([kind, generator]) => [
    kind,
    { isGMs: true, isFoundrys: true, ...generator },
  ]),
);
