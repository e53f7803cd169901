/** What can be read at a glance, without an edit form. */
import { cardOf, sheetOf, SHIFT, textOf, textsOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";

test("an action shows its numbers worked out, and anyone can attack unarmed", async ({ gm }) => {
  expect((await (await sheetOf(gm, "Kaede")).texts(".tm-use"))[0]).toMatch(
    /Arc Blade.*\+6\s*to hit\s*1d8\+3\s*Slashing/,
  );
  await gm.run(() => bench.target(bench.tokens("Goblin")[0]));
  await gm.run(() => bench.byHand());
  gm.dice("d20:15 d4:3");
  await (await sheetOf(gm, "Kaede")).press(/^Unarmed/, SHIFT);
  await cardOf(gm).press("Apply");
  expect(await gm.run(() => bench.tokens("Goblin")[0].actor.system.vp.value)).toBe(1);
});

test("a foe is a stat block that rolls, and a new one's tokens are numbered", async ({ gm }) => {
  await gm.run(() => bench.give(bench.actor("Goblin"), "examples", "Furnace Plate", { equipped: true }));
  expect((await (await sheetOf(gm, "Goblin")).texts(".tm-block")).join()).toMatch(/Sneak \+4.*Resists Fire/);
  await (await sheetOf(gm, "Goblin")).press("Intuition", SHIFT);
  expect(await cardOf(gm).text()).toContain("Intuition");
  const names = await gm.run(async () => {
    const bandit = await Actor.create({ name: "Bandit", type: "npc" });
    const place = async () =>
      canvas.scene.createEmbeddedDocuments("Token", [(await bandit.getTokenDocument()).toObject()]);
    return [...(await place()), ...(await place())].map(({ name }) => name);
  });
  expect(names).toEqual(["Bandit (1)", "Bandit (2)"]);
});

test("players see an ally's health and whether a foe saved, but none of the foe's numbers", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    bench.dice("d6:3,3 d20:20 d4:4 d20:1 d4:1,1,1");
    const targets = [bench.tokens("Goblin")[0], bench.actor("Ilse")];
    await bench.api.press(await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { targets }), "apply", "all");
  });
  const [foe, ally] = (await player.run(() => bench.last.renderHTML())).querySelectorAll(".tm-target");
  expect(textOf(ally)).toMatch(/Failed.*VP 10 → 4/);
  expect(ally.querySelector("[role=img].tm-health").getAttribute("aria-label")).toBe("Health of Ilse");
  expect(textOf(foe)).toContain("Saved");
  expect(textOf(foe)).not.toMatch(/\d/);
  expect(textsOf(foe, ".tm-health")).toEqual([]);
});

test("a death that no attack caused is the largest thing on its card", async ({ gm }) => {
  await gm.run(() => bench.tokens("Goblin")[0].actor.update({ "system.hp.value": 0 }).then(bench.idle));
  expect(await cardOf(gm).texts(".tm-headlines")).toEqual(["Goblin Dies"]);
  expect((await cardOf(gm).texts(".tm-changes")).join()).toMatch(/^Goblin HP 5 → 0\s*VP 4 → 0$/);
});
