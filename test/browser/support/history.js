/** A model of the table's gold, items and pools, to check overlapping actions against one-at-a-time ones. */
import { heal, takeDamage } from "../../../src/games/terra-magia/rules/damage.ts";
import { setLife } from "../../../src/games/terra-magia/rules/dying.ts";

export const GEM_PRICE = 7;

const moved = (table, key, ...moves) => {
  const next = { ...table };
  for (const [name, by] of moves) next[name] = { ...next[name], [key]: next[name][key] + by };
  return next;
};

const ruled = (table, names, rule) => ({
  ...table,
  ...Object.fromEntries(names.map((name) => [name, rule(table[name]).state])),
});

/** What each kind of action does. `sign` is -1 where it is undone. */
const EFFECTS = {
  gold: (table, { who, to, amount }, sign) => moved(table, "gold", [who, -sign * amount], [to, sign * amount]),
  gems: (table, { who, to, amount }, sign) => moved(table, "gems", [who, -sign * amount], [to, sign * amount]),
  buy: (table, { who, amount }, sign) =>
    moved(moved(table, "gold", [who, -sign * amount * GEM_PRICE]), "gems", [who, sign * amount]),
  // The dead get no share, and an undo takes back from those who were paid then.
  split(table, { who, to, amount, paid }, sign) {
    const sharers = sign < 0 ? paid : [who, to].filter((name) => table[name].life.state !== "dead");
    return moved(table, "gold", ...sharers.map((name) => [name, (sign * 2 * amount) / sharers.length]));
  },

  hit: (table, { who, amount }) => ruled(table, [who], (state) => takeDamage(state, amount)),
  heal: (table, { who, amount }) => ruled(table, [who], (state) => heal(state, { hp: amount, vp: amount })),
  raise: (table, { who }) => ruled(table, [who], (state) => setLife(state, "alive")),
  apply: (table, { targets, amount }) => ruled(table, targets, (state) => takeDamage(state, amount)),
  undo: (table, { earlier }) => EFFECTS[earlier.kind](table, earlier, -1),
};

export const summaryOf = (table) =>
  JSON.stringify(
    Object.entries(table).map(([name, { gold, gems, hp, vp, life }]) => [
      name,
      gold,
      gems,
      hp.value,
      vp.value,
      life.state,
      life.stage,
    ]),
  );

const isPossible = (table) => Object.values(table).every(({ gold, gems }) => gold >= 0 && gems >= 0);

/**
 * Whether some order leads from one table to the other, with every action that was reported done and any of those
 * whose tab closed before it had an answer. Presses of one button on one card count once.
 */
export function hasAnOrder(before, after, actions) {
  const wanted = summaryOf(after);
  const seen = new Set();
  function search(table, left) {
    const summary = summaryOf(table);
    if (summary === wanted && !left.some(({ answer }) => answer === "done")) return true;
    const key = summary + left.map(({ number }) => number);
    if (seen.has(key)) return false;
    seen.add(key);
    return left.some((action) => {
      const next = EFFECTS[action.kind](table, action, 1);
      const isRepeat = (other) => action.on && other.on === action.on && other.answer !== "done";
      const rest = left.filter((other) => other !== action && !isRepeat(other));
      return isPossible(next) && search(next, rest);
    });
  }
  return search(
    before,
    actions.filter(({ answer }) => answer === "done" || answer === undefined),
  );
}
