/** Whatever a card offers: its buttons, the steps that it suggests, and the keys that press them. */

import { bar } from "./bar.js";

function buttonsIn(view, found = new Map()) {
  if (typeof view?.button === "string") found.set(`${view.button} ${view.key}`, { button: view.button, key: view.key });
  else if (view && typeof view === "object") for (const inner of Object.values(view)) buttonsIn(inner, found);
  return found;
}

/** What a tab's user is offered on a card: each `button` with its `key`, and each `tool` by its label. */
export function offersOn({ source }, card) {
  const view = source("kernel/chat/card-view.ts").cardView(card);
  return [...buttonsIn(view?.context).values(), ...(view?.tools ?? []).map(({ label }) => ({ tool: label }))];
}

const offers = (c) => c.cards().flatMap((card) => offersOn(c, card).map((offer) => ({ card, ...offer })));

/** Undo and the welcome card have generators of their own. */
const buttonsFor = (c) =>
  offers(c).filter(({ card, button }) => button && button !== "undo" && card.type !== "welcome");

const timesPressed = (c, { card, button }) => c.pressed.get(`${card.type}.${button}`) ?? 0;

const click = (source, id, work) => source("kernel/applications/actions.ts").runClick(id, work);

function pressKey(name) {
  return ({ game }) => void game.keybindings.actions.get(`terra-magia.${name}`).onDown();
}

export const cards = {
  ...bar,
  press: {
    weight: 45,
    isClick: true,
    isShared: ({ button }) =>
      ["apply", "react", "decline", "absorb", "accept", "award", "resolve", "run"].includes(button),
    choose(c) {
      const open = buttonsFor(c).filter((offer) => !c.isCurious || !timesPressed(c, offer));
      // What has seldom been pressed in this history comes first, and Apply is always likely.
      const weightOf = (offer) =>
        ["apply", "react"].includes(offer.button) ? 0.6 : 1 / (1 + 2 * timesPressed(c, offer));
      return { ...(c.random.weighted(open, weightOf) ?? c.giveUp()), skip: c.random.chance(0.6) };
    },
    act: ({ api, source }, { card, button, key, skip }) =>
      click(source, [card.id, button, key].join(), () => api.press(card, button, key, skip)),
  },
  /** A hit is four presses away from its attack, which chance alone seldom strings together. */
  followAttack: {
    games: ["terrin"],
    weight: 20,
    isClick: true,
    isShared: (args) => cards.press.isShared(args),
    choose(c) {
      const open = buttonsFor(c).filter(
        ({ card }) => card.type === "terrinExchange" && card.system.action === "attack",
      );
      const next = ["absorb", "resolve", "defend"].map((name) => open.filter(({ button }) => button === name));
      return { ...c.one(next.find(({ length }) => length) ?? []), skip: c.random.chance(0.6) };
    },
    act: (...inputs) => cards.press.act(...inputs),
  },
  /** The GM who returns is offered the turns that they missed. */
  catchUp: {
    weight: 60,
    isGMs: true,
    choose: (c) => c.one(buttonsFor(c).filter(({ card }) => card.type === "missedTurns")),
    act: (...inputs) => cards.press.act(...inputs),
  },
  undo: {
    weight: 12,
    isClick: true,
    isShared: () => true,
    choose: (c) => ({ ...c.one(offers(c).filter(({ button }) => button === "undo")), skip: c.random.chance(0.7) }),
    act: (...inputs) => cards.press.act(...inputs),
  },
  suggestion: {
    weight: 8,
    isClick: true,
    choose(c) {
      const { card, tool } = c.one(offers(c).filter((offer) => offer.tool));
      // A turn's card can offer the same step to two creatures.
      const alike = offersOn(c, card).filter((offer) => offer.tool === tool).length;
      return { card, tool, alike, skip: c.random.chance(0.6), isAgain: c.random.chance(0.3) };
    },
    /** It is clicked on the drawn card. With `isAgain` it is clicked once more afterwards, before the log has been drawn again. */
    async act({ bench, MouseEvent }, { card, tool, skip, isAgain }) {
      const button = [...(await card.renderHTML()).querySelectorAll("[data-action=useTool]")].find(
        ({ textContent }) => textContent.trim() === tool,
      );
      for (const detail of isAgain ? [1, 1] : [1]) {
        button?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail, shiftKey: skip }));
        if (isAgain) await bench.settled().then(bench.settled);
      }
    },
  },
  welcome: {
    weight: 2,
    isGMs: true,
    isClick: true,
    isShared: () => true,
    choose(c) {
      const card = c.one(c.game.messages.filter(({ type }) => type === "welcome"));
      return { card, ...c.one(offersOn(c, card).filter((offer) => !timesPressed(c, { card, ...offer }))) };
    },
    // A change of game would reload every tab, so any dialog is closed again.
    async act(globals, args) {
      globals.tab.page.onDialog = () => globals.bench.dialogs().forEach((dialog) => dialog.close());
      await cards.press.act(globals, args);
      await globals.bench.closeWindows();
    },
  },
  rollMenu: {
    games: ["terraMagia", "titanMage"],
    choose: (c) => ({ formula: `${c.number(2)}d6`, index: c.one([...c.rules.rollMenu.keys()]) }),
    async act({ source, Roll }, { formula, index }) {
      const roll = await new Roll(formula).evaluate();
      return source("kernel/config/games.ts")
        .activeGame()
        .rollMenu[index].use(roll.total, await roll.toMessage());
    },
  },
  applyKey: { weight: 2, choose: () => ({}), act: pressKey("apply") },
  undoKey: { choose: () => ({}), act: pressKey("undo") },
};
