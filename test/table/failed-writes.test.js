/** An action is written whole or not at all. */
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { testOf } from "./support/playing.js";
import { watchWrites } from "./support/watch-writes.js";

/** For each game: its set-up, and then actions that each make several writes. */
const STORIES = {
  async terraMagia() {
    const { tm, api, item } = bench;
    const [kaede, ilse, tarun] = ["Kaede", "Ilse", "Tarun"].map(bench.actor);
    await tm.setLife(tarun, "dying", { stage: 3 });
    await tm.awardTokens(ilse, 3);
    return [
      () => (bench.dice("d8:3"), tm.heal(tarun, { hp: 1 })),
      () => tm.undo(bench.last),
      () => (bench.dice("d20:1 d4:1,1,1"), tm.firstAid(ilse, tarun)),
      () => (bench.dice("d20:20"), api.press(bench.last, "reroll")),
      () => (bench.dice("d6:6,6"), tm.use(item("Zephyrine", "Flame Burst"), { targets: bench.tokens("Goblin") })),
      () => (bench.dice("d20:1 d4:1 ".repeat(3)), api.press(bench.last, "apply", "all")),
      () => api.press(bench.last, "undo", "all"),
      () => tm.setLife(tarun, "dead"),
      () => (
        bench.dice("d20:5"),
        tm.revive(tarun, {
          donors: [
            { actor: kaede, vp: 3 },
            { actor: ilse, mp: 2 },
          ],
        })
      ),
      () => tm.use(item(kaede, "Second Wind")),
      () => tm.rest([kaede, ilse, tarun], "quick"),
      () => tm.buyBlueprint(ilse, item(ilse, "Coil Pistol")),
      () => (bench.dice("d20:20 d4:1"), tm.craft(ilse.itemTypes.blueprint[0])),
      () => tm.finishProject(ilse.itemTypes.project[0]),
      () => (bench.dice("d20:20"), tm.salvage(item(kaede, "Breaching Maul"))),
      () => api.transfer(kaede, ilse, { items: { [item(kaede, "Stim Shot").id]: 1 }, counts: { gold: 5 } }),
    ];
  },
  async titanMage() {
    const { titan } = bench;
    const hero = await Actor.create({ name: "Wren", type: "titanCharacter", system: { shells: 2000 } });
    const alchemy = await bench.fromPack("titan-features", "Alchemy");
    return [
      () => titan.create(hero, { class: "scholar", magic: "caller", stats: ["power", "focus"] }),
      () => (bench.dice("d6:5"), titan.damage(hero, 99)),
      () => titan.recover([hero]),
      () => titan.levelUp(hero, { stats: ["power", "focus"] }),
      () => titan.learnSkill(hero, alchemy),
    ];
  },
  async magitech() {
    const [hero, foe] = [
      await bench.enter("magitech-examples", "Sable Okoro"),
      await bench.enter("magitech-examples", "Void Raider"),
    ];
    await foe.update({ "system.hp.value": 1 });
    return [
      () => (
        bench.dice("d6:6,6,6,6,6"),
        bench.magitech.use(bench.item(hero, "Ember Lance"), { targets: [foe], luck: true })
      ),
      () => bench.api.press(bench.last, "apply", "all"),
    ];
  },
  async terrin() {
    const { terrin } = bench;
    const hero = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    return [
      () => terrin.channel(hero, "mild"),
      () => terrin.roll(hero, { skill: "lore", action: "advantage", aspect: "Mist", modifier: 9, difficulty: 0 }),
      () => bench.api.press(bench.last, "resolve"),
      () => terrin.takeMagic(hero, "seeing"),
      () => terrin.end("session"),
    ];
  },
};

for (const [gameId, story] of Object.entries(STORIES)) {
  testOf(gameId)(`${gameId}: when any one write of an action fails, what was done is reversed`, async ({ gm }) => {
    watchWrites(gm);
    const steps = await gm.run(story);
    const { failures, traces } = await gm.run(async (actions) => {
      const everyone = () => [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)];
      const sorted = (documents) => documents.map((one) => JSON.stringify([one.name, one.system.toObject?.()])).sort();
      const world = () =>
        JSON.stringify([
          game.time.worldTime,
          game.messages
            .map(({ system }) => ({ ...system.toObject(), pending: system.pending ?? "" }))
            .map(Object.entries)
            .map((all) => all.sort()),
          everyone().map((actor) => [actor.system.state(), sorted(actor.items), sorted(actor.effects)]),
        ]);
      const found = { failures: 0, traces: [] };
      for (const [step, act] of actions.entries()) {
        await bench.idle();
        for (let nth = 1; ; nth++) {
          const before = world();
          const writes = bench.failWrites((count) => count === nth);
          const answer = await bench.refusal(act());
          writes.stop();
          if (writes.count < nth) {
            if (answer !== "done") found.traces.push(`step ${step}: ${answer}`);
            break;
          }
          found.failures++;
          if (answer !== "The write failed." || world() !== before)
            found.traces.push(`step ${step}, write ${nth}: ${answer}`);
          if (answer === "done") break;
        }
      }
      return found;
    }, steps);
    expect(traces).toEqual([]);
    expect(failures).toBeGreaterThan(4);
  });
}

test("when the reversal fails too, the action stays on record and is finished before the next", async ({ gm }) => {
  watchWrites(gm);
  const told = await gm.run(async () => {
    const writes = bench.failWrites((count) => count > 1);
    const answer = await bench.refusal(bench.tm.damage(bench.actor("Kaede"), 3));
    writes.stop();
    await bench.tm.damage(bench.actor("Kaede"), 1);
    return [answer, bench.actor("Kaede").system.vp.value];
  });
  expect(told).toEqual([said("(The write failed.). It is on record"), 10]);
});
