/** No failure leaves an actor locked, a turn skipped or a tab frozen. */
import { cardOf, logOf } from "./support/drawn.js";
import { exampleWorld, expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { testIn, WITH_EFFECTS } from "./support/skirmish.js";

test("a rest ends Deafened on the sidebar's Goblin, whose tokens can still be hurt", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, api, actor } = bench;
    const goblins = [actor("Goblin"), ...bench.tokens("Goblin").map((token) => token.actor)];
    await api.applyEffect(actor("Goblin"), await bench.fromPack("conditions", "Deafened"));
    await tm.rest(api.party(), "full").then(bench.idle);
    await tm.damage(goblins[1], 1);
    return [
      goblins.map(({ itemTypes, effects }) => itemTypes.effect.length + effects.size),
      goblins[1].system.vp.value,
    ];
  });
  expect(told).toEqual([[0, 0, 0, 0], 3]);
  expect(await logOf(gm)).not.toMatch("Saving");
});

testIn(WITH_EFFECTS, "an effect that a token inherits runs out with everyone else's, and undoes", async ({ gm }) => {
  const told = await gm.run(async () => {
    const bearers = [bench.actor("Foe"), bench.hero()];
    const held = () => [...bearers, bench.foe()].map((actor) => Boolean(bench.item(actor, "Chill")));
    await bench.api.applyEffect(bearers, await bench.effect("Chill", { duration: { value: 1, unit: "minutes" } }));
    await game.time.advance(60).then(bench.idle);
    const ended = held();
    await bench.api.undo(bench.last);
    return [ended, held(), await bench.refusal(bench.rules.damage(bench.foe(), 1))];
  });
  expect(told).toEqual([[false, false, false], [true, true, true], "done"]);
});

testIn(WITH_EFFECTS, "a write that can be neither made nor reversed says so, and locks nobody", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { api, rules, hero, refusal } = bench;
    const hex = await bench.effect("Hex", {});
    const vetoes = {
      preCreateItem: (item) => item.actor !== hero(),
      preDeleteItem: () => false,
    };
    for (const [name, veto] of Object.entries(vetoes)) Hooks.on(name, veto);
    await refusal(api.applyEffect([bench.foe(), hero()], hex));
    const said = await bench.textOf(bench.last);
    return [said, await refusal(rules.damage(hero(), 1)), await refusal(rules.damage(bench.foe(), 1))];
  });
  expect(told).toEqual([said("Only part of this could be saved"), "done", "done"]);
  expect(gm.notices.map(({ text }) => text)).toContainEqual(said("could be saved only in part"));
  await gm.reload();
  expect(await logOf(gm)).not.toMatch("Saving");
});

testIn(
  WITH_EFFECTS,
  "a tick that divides by zero says so, and the rest of the turn's start happens",
  async ({ gm }) => {
    const lost = await gm.run(async () => {
      const ticks = ["6/(severity-1)", "2"].map((formula) => ({ kind: bench.kinds.tick, formula }));
      await bench.api.applyEffect(bench.foe(), await bench.effect("Rot", { hasSeverity: true, severity: 1, ticks }));
      await bench.begin();
      const before = bench.life(bench.foe());
      await game.combat.nextTurn().then(bench.idle);
      return before - bench.life(bench.foe());
    });
    expect(lost).toBe(2);
    expect(await cardOf(gm).text()).toMatch("has no value at this severity");
  },
);

test("a chat line of ten long effect links is drawn at once", async ({ gm }) => {
  const started = process.cpuUsage();
  const page = await gm.run(
    (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
    `[[/effect ${"a ".repeat(145)}]]`.repeat(10),
  );
  expect(page.match(/tm-broken-link/g)).toHaveLength(10);
  expect(process.cpuUsage(started).user / 1_000).toBeLessThan(1_500);
});

test.for([1, 7, 12])(
  "seed %i: two GMs who join at one moment with lag end up with a writer",
  async (seed, { open }) => {
    const table = open(exampleWorld(), { seed });
    const gms = [table.open("gm2", { lag: 40 }), table.open("gm", { lag: 40 })];
    await table.quiet();
    for (const gm of gms) await gm.run(() => bench.tm.damage(bench.actor("Kaede"), 1));
    expect(await gms[0].run(() => bench.actor("Kaede").system.vp.value)).toBe(12);
  },
);

testIn(WITH_EFFECTS, "an effect in its last round ends when the fight does", async ({ gm }) => {
  const held = await gm.run(async () => {
    const chill = await bench.effect("Chill", { duration: { value: 1, unit: "rounds" } });
    await bench.begin();
    await game.combat.nextTurn().then(bench.idle);
    await bench.api.applyEffect(bench.foe(), chill);
    await game.combat.nextTurn().then(bench.idle);
    const before = Boolean(bench.item(bench.foe(), "Chill"));
    await game.combat.delete().then(bench.idle);
    return [before, Boolean(bench.item(bench.foe(), "Chill")), bench.foe().effects.size];
  });
  expect(held).toEqual([true, false, 0]);
});

testIn(WITH_EFFECTS, "an effect ends even if the tab that moved the clock closes", async ({ gm, join }) => {
  await gm.run(async () =>
    bench.api.applyEffect(bench.hero(), await bench.effect("Chill", { duration: { value: 1, unit: "minutes" } })),
  );
  let writes = 0;
  gm.beforeSending = (kind) => kind === "write" && writes++ && gm.close();
  await gm.run(() => void game.time.advance(600));
  const again = await join("gm");
  expect(await again.run(() => [game.time.worldTime >= 600, bench.item("Hero", "Chill")?.name])).toEqual([
    true,
    undefined,
  ]);
});

testIn(["titanMage"], "a rune's icon goes when its spell is deleted by hand", async ({ gm }) => {
  const icons = await gm.run(async () => {
    const rune = await bench.give(bench.foe(), "titan-spells", "Defense Rune");
    await bench.foe().update({ "system.mp": { base: 20, value: 20 } });
    await bench.titan.use(rune);
    const before = bench.foe().effects.size;
    await rune.delete().then(bench.idle);
    return [before, bench.foe().effects.size];
  });
  expect(icons).toEqual([1, 0]);
});
