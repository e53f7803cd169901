/** Undo leaves what would have been, and dice that have been seen stand. */
import { cardOf, cardWith, dialogOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { matching, said } from "./support/matchers.js";

test("later hits and healing are worked again, and a typed value stands", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, api, health } = bench;
    const [ilse, kaede, tarun] = ["Ilse", "Kaede", "Tarun"].map(bench.actor);
    const first = await tm.damage(ilse, 6);
    for (const amount of [6, 3]) await tm.damage(ilse, amount);
    await api.undo(first);
    const hit = await tm.damage(kaede, 5);
    await tm.heal(kaede, { vp: 2 });
    await api.undo(hit);
    const graze = await tm.damage(tarun, 5);
    await tarun.modifyTokenAttribute("vp", 3);
    await api.undo(graze);
    return [ilse, kaede, tarun].map(health);
  });
  expect(told).toEqual([
    [8, 1],
    [13, 14],
    [12, 3],
  ]);
});

test("one row of a blast is undone alone and removed, past another's death and a deleted token", async ({ gm }) => {
  await gm.run(async () => {
    const goblins = bench.tokens("Goblin");
    bench.dice(`d6:3,3 ${"d20:1 d4:1 ".repeat(4)}`);
    await bench.api.press(
      await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { targets: [bench.actor("Tarun"), ...goblins] }),
      "apply",
      "all",
    );
    await bench.tm.damage(goblins[0].actor, 50);
    await goblins[1].delete();
  });
  const blast = cardOf(gm, -2);
  await blast.press("Undo for Tarun");
  expect(await gm.run(() => bench.health(bench.actor("Tarun")))).toEqual([12, 12]);
  expect(await gm.run(() => bench.health(bench.tokens("Goblin")[1].actor))).toEqual([3, 0]);
  await blast.press("Remove Tarun from this card");
  expect(await blast.text()).not.toMatch("Tarun");
  await blast.press("Undo");
  expect(await blast.text()).toMatch("Undone");
  expect(
    await gm.run(() => [
      ...bench.tokens("Goblin").map(({ actor }) => bench.health(actor)),
      bench.actor("Zephyrine").system.mp.value,
    ]),
  ).toEqual([[0, 0], [5, 4], 14]);
});

test("the GM is shown the later cards that hang on an action, and undoes them together", async ({ gm }) => {
  const refusal = await gm.run(async () => {
    const ilse = bench.actor("Ilse");
    const bought = await bench.tm.buyBlueprint(ilse, bench.item(ilse, "Field Kit"));
    bench.dice("d20:20");
    await bench.tm.craft(ilse.itemTypes.blueprint[0]);
    return bench.refusal(bench.api.undo(bought));
  });
  expect(refusal).toMatch(/of Ilse has been used since, by "Crafting Field Kit"/);
  await cardOf(gm, -2).press("Undo");
  expect(await dialogOf(gm).text()).toMatch("Crafting Field Kit");
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch("Undone");
  expect(
    await gm.run(() => {
      const { system, itemTypes } = bench.actor("Ilse");
      return [system.gold, system.materials.average, itemTypes.blueprint.length, itemTypes.project.length];
    }),
  ).toEqual([400, 100, 0, 0]);
});

test("an undo throws away no later work, names where money went, and outlasts a clock that was set back", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const { tm, api, refusal } = bench;
    const [kaede, ilse, tarun] = ["Kaede", "Ilse", "Tarun"].map(bench.actor);
    const bought = await api.buy(kaede, await Item.create({ name: "Ring", type: "gear", system: { price: 10 } }));
    await bench.item(kaede, "Ring").update({ "system.description": "<p>Grandmother's</p>" });
    const gift = await api.transfer(tarun, ilse, { counts: { gold: 400 } });
    await tm.buyMaterials(ilse, 700);
    await tm.damage(kaede, 8);
    const rest = await tm.rest(kaede, "quick");
    await game.time.advance(-86_400).then(bench.idle);
    return [
      await refusal(api.undo(bought)),
      await refusal(api.undo(gift)),
      await refusal(api.undo(rest)),
      bench.health(kaede),
    ];
  });
  expect(told).toEqual([said("Ring of Kaede"), matching(/Gold of Ilse .*"Buy materials"/), "done", [13, 6]]);
});

test("a player undoes what had no dice, and nothing that had", async ({ gm, join }) => {
  const player = await join("player2");
  await gm.run(() => bench.tm.setLife(bench.actor("Zephyrine"), "dying"));
  const told = await player.run(async () => {
    const { tm, api, refusal } = bench;
    const [ilse, zephyrine] = ["Ilse", "Zephyrine"].map(bench.actor);
    const undone = async (dice, act) => {
      bench.dice(dice);
      const result = await act();
      return refusal(api.undo(result.card ?? result));
    };
    return [
      await undone("", () => tm.buyMaterials(ilse, 10)),
      await undone("d20:1 d4:1", () => tm.salvage(bench.item(ilse, "Coil Pistol"))),
      await undone("d20:13", () => tm.deathCheck(zephyrine)),
      await undone("d20:20", () => tm.firstAid(ilse, zephyrine)),
    ];
  });
  expect(told).toEqual(["done", ...Array(3).fill(said("Its dice have been seen"))]);
});

test("a reroll lapses with the next roll, the turn and the clock, and keeps an injury's die", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, api, refusal } = bench;
    const [kaede, ilse, tarun] = ["Kaede", "Ilse", "Tarun"].map(bench.actor);
    await tm.awardTokens([kaede, ilse, tarun], 20);
    const rerollAfter = async (step) => {
      const { card } = await tm.check(kaede, { stat: "power" });
      await step();
      return refusal(api.press(card, "reroll"));
    };
    const lapses = [
      await rerollAfter(() => tm.check(ilse, { stat: "power" })),
      await rerollAfter(() => tm.check(kaede, { stat: "logic" })),
      await rerollAfter(() => game.time.advance(60)),
    ];
    await tarun.update({ "system.stats.endurance.value": 30 });
    await tm.setLife(tarun, "dying", { stage: 3 });
    bench.dice("d20:20 d8:1 d4:4 d8:2");
    const { card } = await tm.deathCheck(tarun);
    const injuries = [tarun.itemTypes.injury.map(({ name }) => name)];
    await api.press(card, "boost");
    injuries.push(tarun.itemTypes.injury.map(({ name }) => name));
    await bench.fight(...bench.tokens("Kaede"), ...bench.tokens("Ilse"));
    return { lapses: [...lapses, await rerollAfter(() => game.combat.nextTurn())], injuries };
  });
  expect(told).toEqual({
    lapses: ["done", ...Array(3).fill(said("too late"))],
    injuries: [["Damaged Eye"], ["Damaged Eye"]],
  });
});

test("an effect that comes back with the clock has its time again", async ({ gm }) => {
  await gm.run(async () => {
    const zephyrine = bench.actor("Zephyrine");
    await bench.tm.use(bench.item(zephyrine, "Tailwind"), { targets: [zephyrine] });
    bench.passed = await bench.tm.passTime({ hours: 1 });
    await bench.idle();
    void bench.api.press(bench.passed, "undo", "", false);
  });
  await gm.run(() => bench.dialogs()[0].confirm());
  const kept = () => bench.actor("Zephyrine").itemTypes.effect.map(({ system }) => system.sources[0].isKept);
  expect(await gm.run(kept)).toEqual([false]);
  expect(await gm.run(() => bench.actor("Zephyrine").effects.map(({ name }) => name))).toEqual(["Tailwind"]);
});

test("time that is passed twice costs one night's sleep, and a clock set back brings no spell back", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, api, refusal, idle } = bench;
    const [kaede, zephyrine] = ["Kaede", "Zephyrine"].map(bench.actor);
    await tm.use(bench.item(zephyrine, "Tailwind"), { targets: [zephyrine] });
    const live = () => zephyrine.itemTypes.effect.filter(({ system }) => system.isActive).length;
    const boons = [live()];
    await game.time.advance(600).then(idle);
    await game.time.advance(-600).then(idle);
    boons.push(live());
    const passed = await tm.passTime({ hours: 25 });
    await idle();
    await api.undo(passed);
    await tm.passTime({ hours: 25 }).then(idle);
    const open = await Promise.all(game.messages.filter(({ type }) => type === "vigil").map(bench.buttonsOn));
    return [
      boons,
      open.filter((buttons) => buttons.includes("answer")).length,
      await refusal(tm.heal(kaede, { vp: 1 })),
    ];
  });
  expect(told).toEqual([[1, 0], 1, "done"]);
  await (await cardWith(gm, "Who stayed awake?")).press("Who stayed awake?");
  await gm.fill({ Kaede: true });
  await gm.confirm();
  expect(await gm.run(() => bench.actor("Kaede").system.ailments.exhaustion)).toBe(5);
});
