/**
 * A world that release 0.2.0 stored as Kaede's second turn began. Zephyrine sustains a ward and a hound. Ilse gave Kaede
 * a burn of 3 rounds, and laid embers of 3 rounds under the ogre. Tarun is dying. Wren has Bark Skin, and has blinded
 * the spider for one more turn. Kaede's hit on the ogre is still to be applied.
 */
import { expect, storedWorld, test as base } from "./support/fixtures.js";

const test = base.extend({
  table: ({ open }, use) => use(open(storedWorld("format-2-mid-fight"), { seed: 2, now: 30_000 })),
});

/** Runs in the GM's tab. */
function addHelpers() {
  const actor = (name) => bench.tokens(name)[0].actor;
  Object.assign(bench, {
    card: (title) => game.messages.find(({ system }) => system.title === title),
    standing: () => ({
      order: game.combat?.turns.map(({ name }) => name).join(" "),
      effects: ["Kaede", "Zephyrine", "Wren", "Spider"].flatMap((name) => actor(name).effects.map((one) => one.name)),
      vp: [actor("Kaede").system.vp.value, actor("Ogre").system.vp.value],
      tarun: actor("Tarun").system.life.state,
      areas: canvas.scene.regions.size,
    }),
  });
}

const AS_STORED = {
  order: "Kaede Zephyrine Scrap Hound Ilse Tarun Ogre Wren Spider",
  effects: ["Force Ward", "Burn", "Call Hound", "Bark Skin", "Blinded", "Dazzle"],
  vp: [13, 39],
  tarun: "dying",
  areas: 1,
};

test("a format 2 fight plays on, and all that was running ends when it should", async ({ gm }) => {
  await gm.run(addHelpers);
  expect(await gm.run(() => bench.standing())).toEqual(AS_STORED);

  await gm.run(async () => {
    await bench.api.press(bench.card("Arc Blade"), "apply");
    while (game.combat.round < 5) await game.combat.nextTurn().then(bench.idle);
  });
  const running = ["Force Ward", "Call Hound", "Bark Skin"];
  expect(await gm.run(() => bench.standing())).toMatchObject({ effects: running, vp: [14 - 3, 40 - 3 - 7], areas: 0 });

  await gm.run(async () => {
    const caster = bench.actor("Zephyrine");
    for (const { id } of caster.system.sustained) await bench.tm.stopSustaining(caster, id);
    await game.combat.delete().then(bench.idle);
  });
  expect(await gm.run(() => [bench.standing().effects, bench.tokens("Scrap Hound").length])).toEqual([[], 0]);
});

test("each card of a format 2 fight still undoes", async ({ gm }) => {
  await gm.run(addHelpers);
  const mp = await gm.run(async () => {
    const standing = ({ system }) => system.records.some(({ changes, isUndone }) => changes.length && !isUndone);
    for (const card of game.messages.contents.toReversed()) if (standing(card)) await bench.api.undo(card);
    await bench.idle();
    return ["Zephyrine", "Wren"].map((name) => bench.actor(name).system.mp.value);
  });
  expect(mp).toEqual([14, 30]);
  expect(await gm.run(() => bench.standing())).toEqual({
    order: "Kaede Zephyrine Ilse Tarun Ogre Wren Spider",
    effects: [],
    vp: [14, 40],
    tarun: "alive",
    areas: 0,
  });
});
