/** Attacks that settle in the arena, and what to read of them. */

/** An attack that settles. The writer's dice are loaded apart, since they are thrown in the GM's tab. */
export const swing = (tab, name, whom, d20 = 16) =>
  tab.run(
    async (given) => {
      bench.dice(given.dice);
      const targets = [given.whom].flat().map((one) => bench.tokens(one)[0]);
      await bench.tm.attack(bench.one(given.name).items.getName("Sword"), { targets, settle: true });
    },
    { name, whom, dice: `d20:${d20}` },
  );
export const hp = (gm, ...names) => gm.run((all) => bench.hp(...all), names);
export const waits = (gm, place = -1) =>
  gm.run((at) => game.messages.contents.at(at).system.rows.map((row) => (row.applied ? "applied" : row.waits)), place);
export const waiting = (tab) => tab.run(() => bench.api.waiting().length);
export const order = (tab, name, value) =>
  tab.run(
    ([who, given]) =>
      bench
        .one(who)
        .setFlag("terra-magia", "standingOrder", given)
        .then(() => {}),
    [name, value],
  );
export const set = (gm, name, values) => gm.run(([who, given]) => bench.set(who, given).then(() => {}), [name, values]);

export const when = (gm, name, trigger) =>
  gm.run(([who, given]) => bench.when(who, given).then(() => {}), [name, trigger]);
export const shortenSword = (gm, name) =>
  gm.run(async (who) => void (await bench.one(who).items.getName("Sword").update({ "system.range": 1 })), name);
