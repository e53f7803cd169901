import { cardWith, textsOf } from "./support/drawn.js";
import { exampleWorld, expect, test } from "./support/fixtures.js";

const counts = () => [game.actors.size, game.scenes.size, game.journal.size, game.folders.size];
const IMPORT = "Import the starter adventure";
const importAdventure = async (gm) => (await cardWith(gm, IMPORT)).press(IMPORT);
const bringParty = async () => (await bench.link("scene 2. The Dig"))();

/** Runs in the tab. */
function drawPages() {
  const { pages } = game.journal.getName("The Heart Under Kettle Hill");
  return Promise.all(
    pages.map(async ({ text }) => {
      const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text.content);
      return Object.assign(document.createElement("div"), { innerHTML });
    }),
  );
}

test.for([13, 14])(
  "v%i: the adventure imports whole, hides itself from players, and overwrites nothing",
  async (core, { open }) => {
    const table = open(exampleWorld(), { core });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await importAdventure(gm);
    const pages = await gm.run(drawPages);
    expect(pages).toHaveLength(6);
    for (const page of pages) {
      expect(textsOf(page, ".tm-link")).not.toEqual([]);
      expect(textsOf(page, ".tm-broken-link, .broken")).toEqual([]);
      expect(page.textContent).not.toMatch(/\[\[|@UUID/);
    }
    for (let twice = 0; twice < 2; twice++) await gm.run(bringParty);
    const scene = await player.run(() => game.scenes.active.toObject());
    expect([scene.name, scene.tokens.length]).toEqual(["2. The Dig", 9]);
    expect((core < 14 ? scene : scene.levels[0]).background.src).toContain("maps/the-dig.svg");
    expect(await player.run(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name))).toEqual([
      "A Notice in Ribmarket",
    ]);

    const whole = await gm.run(counts);
    await gm.run(async () => {
      await bench.actor("Foreman Krake").update({ name: "Forewoman Krake", "system.gold": 1 });
      await game.scenes.active.tokens.getName("Claim Jumper (1)").delete();
      await game.journal.getName("The Heart Under Kettle Hill").pages.contents[0].update({ "text.content": "Mine" });
      await game.scenes.getName("4. The Heart").delete();
    });
    const kept = () => JSON.stringify([game.actors, game.journal, game.scenes.active]);
    const before = await gm.run(kept);
    await importAdventure(gm);
    expect(await gm.run(counts)).toEqual(whole);
    expect(await gm.run(kept)).toBe(before);
  },
);

test("two GMs who follow a scene's link at once, one by a double click, bring the party once", async ({ gm, join }) => {
  await importAdventure(gm);
  const other = await join("gm2", { lag: 30 });
  await Promise.all([gm, other, other].map((seat) => seat.run(bringParty)));
  for (const seat of [gm, other])
    expect(await seat.run(() => [game.scenes.active.name, game.scenes.active.tokens.size])).toEqual(["2. The Dig", 9]);
});

test("Pim can be saved as the journal says, and takes an injury", async ({ gm }) => {
  await importAdventure(gm);
  expect(await gm.run(() => bench.actor("Pim Tallow").statuses.has("dying"))).toBe(true);
  const told = await gm.run(async () => {
    const { tm, api } = bench;
    const [pim, ilse] = ["Pim Tallow", "Ilse"].map(bench.actor);
    bench.dice("d20:20");
    await tm.firstAid(ilse, pim);
    const { state } = pim.system.life;
    await game.scenes.getName("3. The Gallery").activate();
    bench.target(...bench.tokens("Pim Tallow"));
    const patch = await bench.give(ilse, "equipment", "Trauma Patch");
    await bench.place(ilse, { x: bench.tokens("Pim Tallow")[0].x, y: bench.tokens("Pim Tallow")[0].y - 100 });
    bench.dice("d6:1 d8:4");
    await api.useShortcut({ actor: ilse, item: patch.id }, true);
    return [state, pim.system.life.state, pim.itemTypes.injury.map(({ name }) => name)];
  });
  expect(told).toEqual(["stable", "alive", ["Damaged Leg"]]);
});
