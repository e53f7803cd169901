/** Givings of one effect that differ, and what Undo makes of the effects that a hit went by. */
import { expect } from "./support/fixtures.js";
import { testIn, WITH_EFFECTS } from "./support/skirmish.js";

const TERRA = ["terraMagia"];
const TITAN = ["titanMage"];

testIn(WITH_EFFECTS, "a short, strong ward gives way again to the long, weak one", async ({ gm }) => {
  const values = await gm.run(async () => {
    const kind = bench.kinds.effect === "titanEffect" ? "defense" : "armor";
    const ward = async (duration, value) =>
      bench.api.applyEffect(bench.hero(), await bench.effect("Ward", { duration, modifiers: [{ kind, value }] }));
    const now = () => bench.hero().itemTypes[bench.kinds.effect].map(({ system }) => system.modifiers[0].value);
    await ward({ value: 7, unit: "days" }, 1);
    await bench.api.undo(await ward({ value: 2, unit: "rounds" }, 9));
    const undone = now();
    await ward({ value: 2, unit: "rounds" }, 5);
    const both = now();
    await game.time.advance(3600).then(bench.idle);
    return [undone, both, now()];
  });
  expect(values).toEqual([[1], [5], [1]]);
});

testIn(TERRA, "rules that a player writes into a source hold nobody up", async ({ gm, player }) => {
  await gm.run(async () => {
    for (const value of [9, 1])
      await bench.api.applyEffect(bench.hero(), await bench.effect("Ward", { duration: { value, unit: "minutes" } }));
  });
  await player.run(async () => {
    const [ward] = bench.hero().itemTypes.effect;
    const sources = ward.system.sources.map((source) => ({ ...source, rules: { modifiers: 7, ticks: "all" } }));
    await ward.update({ "system.sources": sources });
  });
  await gm.run(() => game.time.advance(120).then(bench.idle));
  expect(await gm.run(() => bench.hero().itemTypes.effect.map(({ system }) => system.sources.length))).toEqual([1]);
});

testIn(
  WITH_EFFECTS,
  "an endless effect that is given again and again keeps one source, and still undoes",
  async ({ gm }) => {
    const counts = await gm.run(async () => {
      const prone = await bench.effect("Prone", {});
      const sources = () => bench.hero().itemTypes[bench.kinds.effect].map(({ system }) => system.sources.length);
      const cards = [];
      while (cards.length < 3) cards.push(await bench.api.applyEffect(bench.hero(), prone));
      const seen = [sources()];
      for (const index of [2, 0, 1]) seen.push(await bench.api.undo(cards[index]).then(sources));
      return seen;
    });
    expect(counts).toEqual([[1], [1], [1], []]);
  },
);

testIn(TERRA, "two sustained spells of one caster can give one effect", async ({ gm }) => {
  const sustained = await gm.run(async () => {
    const inflicts = [{ effect: (await bench.effect("Blinded", {})).uuid }];
    for (const name of ["Darkness", "Glare"]) {
      const spell = await bench.add(bench.hero(), name, bench.kinds.spell, { sustained: true, inflicts });
      await bench.api.press(await bench.use(spell, [bench.foe()]), "apply");
    }
    return bench.hero().system.sustained.map(({ name }) => name);
  });
  expect(sustained).toEqual(["Darkness", "Glare"]);
});

testIn(TERRA, "a sustained area adds its severity at each catch", async ({ gm }) => {
  const severities = await gm.run(async () => {
    await bench.begin();
    const inflicts = [{ effect: (await bench.effect("Scorched", { hasSeverity: true })).uuid, severity: 2 }];
    const area = { shape: "square", size: 1, rounds: 5 };
    const spell = await bench.add(bench.hero(), "Fog", bench.kinds.spell, { sustained: true, inflicts, area });
    await bench.api.press(await bench.tm.use(spell, { at: bench.tokens("Foe")[0] }), "apply");
    for (let turn = 0; turn < 4; turn++) await game.combat.nextTurn().then(bench.idle);
    return bench.foe().itemTypes.effect.map(({ system }) => system.severity);
  });
  expect(severities).toEqual([6]);
});

testIn(TERRA, "what harms heals its user, and nobody if it has none", async ({ gm }) => {
  const health = await gm.run(async () => {
    for (const one of [bench.hero(), bench.foe()]) await bench.tm.damage(one, 10, { direct: true });
    const system = { ailment: "exhaustion", severity: 1, healing: "4" };
    const owned = await bench.add(bench.hero(), "Sap", bench.kinds.spell, system);
    for (const spell of [owned, await Item.create({ name: "Sap", type: "spell", system })])
      await bench.api.press(await bench.use(spell, [bench.foe()]), "apply");
    return [bench.hero(), bench.foe()].map((one) => one.system.hp.value);
  });
  expect(health).toEqual([24, 20]);
});

/** Runs in the GM's tab. Hero casts a new spell on Foe, and some rounds pass. */
async function castAndWait(system) {
  await bench.begin();
  const spell = await bench.add(bench.hero(), "Hex", bench.kinds.spell, system);
  await bench.api.press(await bench.use(spell, [bench.foe()]), "apply");
  for (let turn = 0; turn < 8; turn++) await game.combat.nextTurn().then(bench.idle);
  return { lost: 30 - bench.life(bench.foe()), ...bench.foe().system.conditions };
}

testIn(TITAN, "poison that is held for two turns strikes twice", async ({ gm }) => {
  const venom = { condition: "poisoned", conditionLevel: 5, conditionTurns: "2" };
  expect(await gm.run(castAndWait, venom)).toMatchObject({ lost: 5 + 4, poisoned: 0 });
});

testIn(TITAN, "a condition for one turn does not end the same one that was there for good", async ({ gm }) => {
  await gm.run(async () => void (await bench.titan.condition(bench.foe(), "exhausted")));
  expect(await gm.run(castAndWait, { condition: "exhausted", conditionTurns: "1" })).toMatchObject({ exhausted: 1 });
});

testIn(TITAN, "a spell that is changed and cast again replaces its earlier form", async ({ gm }) => {
  const kinds = await gm.run(async () => {
    await bench.begin();
    const modifiers = [{ kind: "defense" }, { kind: "speed" }];
    const boon = { lasts: "combat", modifiers: modifiers.slice(0, 1) };
    const spell = await bench.add(bench.hero(), "Bark", bench.kinds.spell, { boon });
    await bench.use(spell, []);
    await spell.update({ "system.boon.modifiers": modifiers });
    await bench.use(spell, []);
    return bench.hero().itemTypes.titanEffect.map(({ system }) => system.modifiers.map(({ kind }) => kind));
  });
  expect(kinds).toEqual([["defense", "speed"]]);
});

testIn(TITAN, "Undo of a rune names the hit that it softened", async ({ gm }) => {
  const refusal = await gm.run(async () => {
    const runecast = await Actor.create({ name: "Runa", type: "titanCharacter" });
    await bench.titan.create(runecast, { class: "scholar", magic: "runecast", stats: ["power", "focus"] });
    const system = { magic: "runecast", mp: 1, boon: { lasts: "combat", modifiers: [{ kind: "defense", value: 2 }] } };
    const activated = await bench.titan.use(await bench.add(runecast, "Rune", { type: "titanSpell", system }));
    const hit = await bench.strike(bench.foe(), runecast);
    for (const button of ["defenseRune", "apply"]) await bench.api.press(hit, button);
    return bench.refusal(bench.api.undo(activated));
  });
  expect(refusal).toMatch(/has been used since, by "Strike"/);
});

testIn(TITAN, "Undo of Engage names the attack that it made distracted", async ({ gm }) => {
  const refusal = await gm.run(async () => {
    const items = ["engage", "distractedStrike"].map((key) => ({ name: key, type: "titanFeature", system: { key } }));
    const mercenary = await Actor.create({ name: "Mercenary", type: "titanFoe", items });
    const engaged = await bench.titan.use(bench.item(mercenary, "engage"), { targets: [bench.foe()] });
    await bench.strike(bench.hero(), bench.foe());
    return bench.refusal(bench.api.undo(engaged));
  });
  expect(refusal).toMatch(/has been used since, by "Strike"/);
});
