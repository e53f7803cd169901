/** Filling places, sharing out loot, and unidentified items. */
import { isSecret } from "../worlds/secrets.js";

const games = ["terraMagia", "titanMage"];

const isOpenChest = ({ system }) => system.locked === false && !system.isStash;

/**
 * An item of one of this user's actors. A GM who reveals a secret is telling, and not leaking. What a summon
 * leaves with is counted by name, so none of that is renamed.
 */
export function heldItem(c, isUnidentified) {
  const isWanted = (item) => "truth" in item.system && item.system.isUnidentified === isUnidentified && !isSecret(item);
  return c.one(
    c.own(({ items, token }) => items.some(isWanted) && !token?.flags["terra-magia"]?.summoner).items.filter(isWanted),
  );
}

/** What to fill a place from, and the options for it. */
export function filling(c) {
  const tables = c.game.packs.get(`terra-magia.${c.rules.id === "titanMage" ? "titan-tables" : "tables"}`);
  const table = c.one(tables?.index.contents ?? []).uuid;
  const goods = c.rules.id === "titanMage" ? "titanGear" : "gear";
  return c.random.chance(0.7)
    ? [table, { draws: c.one(["1", "2", "1d2"]), unidentified: c.random.chance(0.3) }]
    : [c.several(() => c.inPacks(goods), 2)];
}

const oneOf = (c, from) => ({ items: { [c.one(from.items.filter(({ system }) => system.quantity)).id]: 1 } });

export const treasure = {
  shareLoot: {
    games,
    choose(c) {
      const from = c.place(isOpenChest);
      const counts = { [from.system.kind.currencies[0]]: c.number(9) };
      return {
        looter: c.own(),
        from,
        takers: c.party.slice(0, 2),
        goods: c.random.chance(0.6) ? { counts } : oneOf(c, from),
      };
    },
    act: ({ source }, { looter, from, takers, goods }) =>
      source("kernel/features/trade/loot.ts").shareLoot(
        looter.system,
        takers.map((to) => ({ from: from.system, to: to.system, goods })),
      ),
  },
  swapWithChest: {
    games,
    weight: 0.5,
    choose: (c) => ({
      actor: c.own(({ system }) => system.kind.isCharacter),
      chest: c.place(isOpenChest),
      amount: c.number(9),
    }),
    act({ source }, { actor: { system: actor }, chest: { system: chest }, amount }) {
      const goods = (count) => ({ counts: { [chest.kind.currencies[0]]: count } });
      return source("kernel/features/trade/trade.ts").transferEach([
        { from: actor, to: chest, goods: goods(amount) },
        { from: chest, to: actor, goods: goods(1) },
      ]);
    },
  },
};
