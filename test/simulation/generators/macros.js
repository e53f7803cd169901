/** A generator for each function of the macro API. Each line gives the arguments of one call. */
import { isSecret } from "../worlds/secrets.js";
import { magitech } from "./magitech.js";
import { terraMagia } from "./terra-magia.js";
import { terrin } from "./terrin.js";
import { titanMage } from "./titan-mage.js";
import { filling, heldItem } from "./treasure.js";

const isGoods = ({ system }) => system.quantity > 0;
/** A GM who hands a secret over is telling, and not leaking. */
const goodsOf = (c, actor) => c.one(actor.items.filter((item) => isGoods(item) && !(c.isGM && isSecret(item))));
const holder = (c) => (c.random.chance(0.4) ? c.place() : c.known());

const shared = {
  transfer: [
    8,
    (c) => {
      const [from, to] = c.random.chance(0.7) ? [c.own(), holder(c)] : [holder(c), c.own()];
      const counts = () => ({ counts: { [c.one(from.system.kind.currencies)]: c.number(120) } });
      return [from, to, c.random.chance(0.5) ? counts() : { items: { [goodsOf(c, from).id]: c.number(2) } }];
    },
  ],
  buy: [
    3,
    (c) => [
      c.own(),
      c.random.chance(0.3)
        ? c.one(c.game.items.filter((item) => isGoods(item) && !(c.isGM && isSecret(item))))
        : goodsOf(c, c.one(c.actors)),
      { quantity: c.number(2) },
    ],
  ],
  sell: (c) => [goodsOf(c, c.own()), { to: c.place(({ system }) => "markup" in system) }],
  splitMoney: (c) => [c.party, c.number(400)],
  award: (c) => [c.party, c.one(["2d6x10", "4d6 × 10", 12]), { each: c.random.chance(0.5) }],
  fill: (c) => [c.place(({ system }) => !system.locked), ...filling(c)],
  disguise: [2, (c) => [heldItem(c, false), { name: c.one(["Odd Thing", "Dull Thing"]), price: c.number(20) }]],
  reveal: (c) => [heldItem(c, true)],
  identify: [2, (c) => [heldItem(c, true)]],
  applyEffect: [9, (c) => [c.several(() => c.own(), 2), c.listed(c.rules.effects?.type)]],
  endEffect: [4, (c) => [c.item(c.rules.effects?.type ?? "")]],
};

/** These have generators of their own, or only answer a question. */
export const ELSEWHERE = [
  "press",
  "undo",
  "useTool",
  "useShortcut",
  "shortcuts",
  "party",
  "distance",
  "odds",
  "selfCheck",
  "waiting",
  "playTurn",
  "importList",
];

export const MACROS = { "": shared, terraMagia, titanMage, magitech, terrin };

export const macros = Object.fromEntries(
  Object.entries(MACROS).flatMap(([gameId, calls]) =>
    Object.entries(calls).map(([name, call]) => {
      const [weight, choose, traits] = Array.isArray(call) ? call : [1, call];
      const act = ({ api }, args) => (api[gameId] ?? api)[name](...args);
      return [
        gameId ? `${gameId}.${name}` : name,
        { weight, choose, act, games: gameId ? [gameId] : undefined, ...traits },
      ];
    }),
  ),
);
