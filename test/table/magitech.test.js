/** The Magitech Chronicles at a table. */
import { cardOf, dialogOf, sheetOf } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { iconsOn, testOf } from "./support/playing.js";

const test = testOf("magitech", async () => {
  await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
  await bench.enter("magitech-examples", "Void Raider");
});

test("Luck rerolls or clears penalties, a new skill asks for its attribute, and the dialog's pool is the roll's", async ({
  gm,
}) => {
  const sheet = await sheetOf(gm, "Sable Okoro");
  await sheet.press("Fortitude");
  await gm.fill({ Skill: "Athletics", Attribute: "Fortitude", "Fewer dice": 3, "More dice": 2 });
  expect(await dialogOf(gm).text()).toMatch("1d6, 5 or more");
  await gm.fill({ "Spend 1 Luck": true });
  expect(await dialogOf(gm).text()).toMatch("4d6, 5 or more");
  gm.dice("d6:5,1,1,1");
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch(/3\s*Success/);
  await cardOf(gm).press("Nullify Edge");
  expect(await cardOf(gm).text()).toMatch(/1\s*Failure/);
  await cardOf(gm).press("Undo");
  expect(await cardOf(gm).text()).toMatch("Undone");
  const told = await gm.run(async () => {
    const { magitech, refusal, api } = bench;
    const hero = bench.actor("Sable Okoro");
    const unpaired = await refusal(magitech.check(hero, { skill: "hacking" }));
    bench.dice("d6:5,5 d6:6,1");
    await magitech.check(hero, { skill: "athletics", difficulty: 2 });
    await api.press(bench.last, "reroll");
    await hero.update({ "system.spellPool.value": 1 });
    return [
      unpaired,
      await refusal(api.press(bench.last, "reroll")),
      await refusal(magitech.use(bench.item(hero, "Ember Lance"))),
      await refusal(magitech.awardLuck(bench.actor("Void Raider"))),
    ];
  });
  expect(told).toEqual(["no attribute", "no Luck", "1 of the 2", "no Flaw"].map(said));
  expect(await cardOf(gm).text()).toMatch(/1\s*Failure/);
});

test("initiative ties go to the higher value before the die, and 0 HP marks a token as down", async ({ gm }) => {
  await gm.run(async () => {
    await TokenDocument.createCombatants([...bench.tokens("Void Raider"), ...bench.tokens("Sable Okoro")]);
    bench.dice("d6:5,1");
    await game.combat.rollAll();
    await bench.tokens("Void Raider")[0].actor.update({ "system.hp.value": 0 });
  });
  expect(await gm.run(() => game.combat.turns.map(({ name, initiative }) => [name, initiative]))).toEqual([
    ["Sable Okoro", 7],
    ["Void Raider", 7],
  ]);
  expect(await iconsOn(gm, "Void Raider")).toEqual(["Down"]);
});

test("a late favor die pays off leftover penalties first, and a negative DT is not read as a positive one", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const hero = bench.actor("Sable Okoro");
    const { card } = await bench.magitech.check(hero, { attribute: "fortitude", penalty: 3 });
    const dice = () => bench.api.press(card, "favor").then(() => card.system.faces.length);
    return [
      await dice(),
      await dice(),
      await bench.refusal(bench.magitech.check(hero, { skill: "ranged", difficulty: -2 })),
    ];
  });
  expect(told).toEqual([0, 1, said("-2")]);
  await (await sheetOf(gm, "Sable Okoro")).press(/^Piloting/);
  await gm.fill({ Skill: "Hacking" });
  expect(gm.dialog.view.problem).toMatch("no attribute of its own");
});

test("Add targets never turns on the attacker, and an earlier hit is undone under a later heal", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { magitech, api, refusal } = bench;
    const hero = bench.actor("Sable Okoro");
    bench.tokens("Sable Okoro")[0].object.control();
    const card = await magitech.use(bench.item(hero, "Sidearm"), { targets: [] });
    const hit = await magitech.damage(hero, 5);
    await magitech.heal(hero, { hp: 2 });
    await api.undo(hit);
    return [await refusal(api.press(card, "addTargets")), hero.system.hp.max - hero.system.hp.value];
  });
  expect(told).toEqual(["Target a token first.", 0]);
});
