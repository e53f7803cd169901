/** A world of format 2, where anything could be summoned and no card ever closed, goes on as it was. */
import { expect, storedWorld, test } from "./support/fixtures.js";

const ZEPHYRINE = "Actor.zephyrine0000000";
const NAMED = {
  sidebar: "Actor.surveyDrone00000",
  installed: "Compendium.terra-magia.foes.Actor.stormAdept000000",
  shelved: "Compendium.world.beasts.Actor.shelvedBeast0000",
};

/** Zephyrine has a spell for each of the three, and a locked compendium of the world holds the last. */
async function worldWithSpells(open) {
  const world = storedWorld("format-2");
  const spells = Object.entries(NAMED).map(([name, summons]) => ({
    _id: name.padEnd(16, "0"),
    name,
    type: "spell",
    system: { summons },
  }));
  const actors = world.actors.filter(({ name }) => ["Zephyrine", "Survey Drone"].includes(name));
  actors.find(({ name }) => name === "Zephyrine").items.push(...spells);
  // It is opened once for each write, so the rest is left out.
  Object.assign(world, { actors, scenes: [], combats: [], messages: [], journal: [] });
  const gm = await open(world).join("gm");
  await gm.run(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Beasts",
      type: "Actor",
    });
    await Actor.create(
      { _id: "shelvedBeast0000", name: "Beast", type: "npc" },
      { pack: pack.collection, keepId: true },
    );
    await pack.configure({ locked: true });
  });
  const { compendiums, settings } = gm.table.dump();
  return {
    ...world,
    compendiums,
    settings: [...world.settings, ...settings.filter(({ key }) => key.includes("compendium"))],
  };
}

/** Runs in the GM's tab. */
async function outcome(names) {
  const named = await Promise.all(names.map((name) => fromUuid(bench.item("Zephyrine", name).system.summons)));
  return {
    named: named.map(({ name, pack, system }) => [name, pack ?? "sidebar", system.summonable]),
    ticked: game.actors
      .filter(({ system }) => system.summonable)
      .map(({ name }) => name)
      .sort(),
    isLocked: game.packs.get("world.beasts").locked,
    format: game.settings.get("terra-magia", "format"),
  };
}

test("the creatures that items name are ticked, and no others, wherever the migration is cut off", async ({ open }) => {
  const world = await worldWithSpells(open);
  const expected = {
    named: [
      ["Survey Drone", "sidebar", true],
      ["Storm Adept", "sidebar", true],
      ["Beast", "world.beasts", true],
    ],
    ticked: ["Storm Adept", "Survey Drone"],
    isLocked: true,
    format: 3,
  };
  const whole = open(world).open("gm");
  const writes = [];
  whole.beforeSending = (kind, text) => kind === "write" && writes.push(text);
  await whole.table.quiet();
  expect(await whole.run(outcome, Object.keys(NAMED))).toEqual(expected);

  // The writes before these save documents in their new shape, which the tests of format 1 cut off.
  const first = writes.findIndex((text) => text.includes("Storm Adept"));
  expect(first).toBeGreaterThan(0);
  for (let count = first; count < writes.length; count++) {
    const gm = open(world).open("gm");
    gm.closeAfter(count);
    await gm.table.quiet();
    await gm.reload();
    expect.soft(await gm.run(outcome, Object.keys(NAMED)), `after write ${count}`).toEqual(expected);
  }
});

test("a world in mid-fight keeps its open rows until the fight ends, and its summons until their spell does", async ({
  open,
}) => {
  const world = storedWorld("format-2");
  const [scene] = world.scenes;
  const caster = world.actors.find(({ name }) => name === "Zephyrine");
  const flags = { "terra-magia": { summoner: ZEPHYRINE } };
  const hound = {
    _id: "summonedHound000",
    name: "Hound",
    actorId: "scrapHound000000",
    actorLink: false,
    x: 0,
    y: 0,
    flags,
  };
  scene.tokens.push({ ...hound, delta: { ownership: caster.ownership } });
  const system = {
    caster: ZEPHYRINE,
    startedAt: 90_000,
    duration: { value: 3, unit: "rounds" },
    summoned: `Scene.${scene._id}.Token.${hound._id}`,
  };
  caster.items.push({ _id: "callHound0000000", name: "Call Hound", type: "effect", system });

  const gm = await open(world).join("gm");
  const told = await gm.run(async () => {
    const { api, refusal } = bench;
    const blast = game.messages.contents.findLast(({ type }) => type === "strike");
    const hounds = [bench.tokens("Hound").length];
    const answers = [await refusal(api.press(blast, "apply", 0))];
    await api.endEffect(bench.item("Zephyrine", "Call Hound"));
    await game.combat.delete().then(bench.idle);
    return [
      [...answers, await refusal(api.press(blast, "apply", 1))],
      [...hounds, bench.tokens("Hound").length],
    ];
  });
  expect(told).toEqual([
    ["done", expect.stringContaining("That card has closed")],
    [1, 0],
  ]);
});
