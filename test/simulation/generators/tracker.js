/** What the tracker offers beyond Foundry's own steps: groups, taking a move back, and the card of a fight's end. */
import { cards, offersOn } from "./cards.js";

const turnsOf = (c) => c.game.combat?.turns ?? c.giveUp();
const groups = ({ source }) => source("kernel/table/turns/groups.ts");
const isUnlinkedFoe = ({ actor }) => actor?.isToken && !actor.hasPlayerOwner;
const click = ({ source }, combatant, work) => source("kernel/applications/actions.ts").runClick(combatant.id, work);

export const tracker = {
  /** Every token of one foe rolls at once, whether or not it was in the fight. */
  rollTogether: {
    weight: 2,
    choose(c) {
      const { actorId, parent } = c.game.combat ? c.token(isUnlinkedFoe) : c.giveUp();
      return { combat: c.game.combat, tokens: parent.tokens.filter((token) => token.actorId === actorId) };
    },
    async act({ TokenDocument }, { combat, tokens }) {
      await TokenDocument.createCombatants(tokens);
      const rolling = combat.turns.filter(
        ({ token, flags }) => tokens.includes(token) && !flags["terra-magia"].extraTurn,
      );
      await combat.rollInitiative(rolling.map(({ id }) => id));
    },
  },
  partGroup: {
    weight: 5,
    choose: (c) => ({ combatant: c.one(turnsOf(c).filter(groups(c).mayPart)) }),
    act: (globals, { combatant }) => click(globals, combatant, () => groups(globals).partFromGroup([combatant])),
  },
  setMembersInitiative: {
    weight: 4,
    choose: (c) => ({ combatant: c.one(turnsOf(c).filter(groups(c).mayPart)), initiative: c.number(30) }),
    act: (_, { combatant, initiative }) => combatant.update({ initiative }),
  },
  joinGroup: {
    weight: 6,
    choose: (c) => ({ combatant: c.one(turnsOf(c).filter(groups(c).placeToJoin)) }),
    act: (globals, { combatant }) => click(globals, combatant, () => groups(globals).joinGroup(combatant)),
  },
  /** The foes that have no sheet of their own all fall, and the GM ends the fight. */
  endFightWon: {
    weight: 1,
    games: ["terraMagia", "titanMage"],
    choose: (c) => ({ combat: c.game.combat?.started && turnsOf(c).some(isUnlinkedFoe) ? c.game.combat : c.giveUp() }),
    async act({ bench }, { combat }) {
      for (const { actor } of combat.turns.filter(isUnlinkedFoe)) await actor.update({ "system.hp.value": 0 });
      await bench.idle();
      await combat.delete();
    },
  },
  takeFightEndOffer: {
    weight: 10,
    games: ["terraMagia", "titanMage"],
    isFoundrys: false,
    isClick: true,
    isShared: () => true,
    choose(c) {
      const card = c.game.messages.contents.findLast(({ type }) => type === "fightEnd") ?? c.giveUp();
      const offers = offersOn(c, card).filter(({ button }) => button && button !== "undo");
      return { card, ...c.one(offers), skip: c.random.chance(0.5) };
    },
    act: cards.press.act,
  },
  takeBackMove: {
    weight: 8,
    isGMs: false,
    choose: (c) => ({ token: c.token(({ isOwner, movementHistory }) => isOwner && movementHistory.length) }),
    act: (_, { token }) => token.revertRecordedMovement(),
  },
};
