/** What is done on the action bar, and the foes' suggested turn. */
import { actingFoes, drawnBar } from "../bar.js";
import { isSecret } from "../worlds/secrets.js";

const ENGINES = ["terraMagia", "titanMage", "magitech"];

const clickOn = ({ MouseEvent }, control) =>
  control?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));

/** One of the controls that a selector finds, by a number that may be larger than their count. */
function nth(bar, selector, number) {
  const found = bar.element.querySelectorAll(selector);
  return found[number % found.length];
}

const ownToken = (c) =>
  c.token(
    ({ isOwner, actor }) => isOwner && !actor.system.kind.isPlace && !(c.isGM && isSecret(actor) && c.maybe(true)),
  );

export const bar = {
  barUse: {
    weight: 14,
    seesPresence: true,
    choose: (c) => ({ token: ownToken(c), action: c.number(3, 0), target: c.number(2, 0), raises: c.maybe(true) }),
    async act(globals, { token, action, target, raises }) {
      const drawn = await drawnBar(globals, token);
      clickOn(globals, nth(drawn, "[data-action=choose][aria-pressed]", action));
      await drawn.draw();
      if (raises) clickOn(globals, drawn.element.querySelector("[data-action=more]"));
      await drawn.draw();
      clickOn(globals, nth(drawn, "[data-action=aim]", target));
    },
  },

  barAnswer: {
    weight: 9,
    seesPresence: true,
    games: ENGINES,
    choose(c) {
      const asked = c.game.system.api
        .waiting()
        .flatMap((card) =>
          (card.system.rows ?? []).flatMap(({ waits, applied }, row) =>
            waits === "answer" && !applied ? { card, row } : [],
          ),
        );
      return { ...c.one(asked), answer: c.number(2, 0) };
    },
    async act(globals, { card, row, answer }) {
      const drawn = await drawnBar(globals);
      clickOn(globals, drawn.element.querySelector("[data-key=waiting]"));
      await drawn.draw();
      clickOn(globals, nth(drawn, `[data-card="${card.id}"] [data-quick][data-key="${row}"]`, answer));
    },
  },

  standingOrder: {
    weight: 2,
    games: ENGINES,
    isFoundrys: true,
    choose: (c) => ({ actor: c.own(({ isOwner }) => isOwner), order: { asText: c.one(["ask", "defend", "take"]) } }),
    act: ({ source }, { actor, order }) => source("kernel/table/settling.ts").setStandingOrder(actor, order),
  },

  /** Its moves are Foundry's own writes. */
  playTurn: {
    weight: 6,
    games: ["terraMagia", "titanMage"],
    isGMs: true,
    isFoundrys: true,
    choose(c) {
      const foes = actingFoes(c.game);
      const anyone = () => c.token(({ actor }) => !actor.hasPlayerOwner && !actor.system.kind.isPlace).actor;
      return { gameId: { asText: c.rules.id }, actors: foes.length ? foes : c.several(anyone) };
    },
    act: ({ api }, { gameId, actors }) => api[gameId].playTurn(actors),
  },
};
