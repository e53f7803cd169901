import { SeededDice } from "../../src/kernel/rules/dice.ts";
import { partyOf } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";

test("a player's party window has no forecast, and a macro refuses them a foe's odds", async ({ gm, join }) => {
  const player = await join("player1");
  expect(await (await partyOf(gm)).text()).toContain("Forecast");
  expect(await (await partyOf(player)).text()).not.toContain("Forecast");
  expect(await player.run(() => bench.refusal(bench.tm.forecast({ foes: bench.tokens("Goblin") })))).toMatch(
    "The numbers of Goblin are hidden from you",
  );
});

test("a forecast that cannot be run names the cause", async ({ gm }) => {
  const refusals = await gm.run(() => {
    const foes = bench.actor("Goblin");
    const calls = [{}, { foes, fights: "10,001" }, { foes: Array(51).fill(foes) }, { foes, seed: "x" }];
    return Promise.all(calls.map((options) => bench.refusal(bench.tm.forecast(options))));
  });
  expect(refusals.join("\n")).toMatch(/living foe.*\n.*10,000.*\n.*50 fighters.*\nSeed/);
});

/** Runs in the tab. Plays a duel through the real actions, by the forecast's tactics and with its dice. */
async function playDuel({ gameId, seed, draws }) {
  const { api, idle } = bench;
  const isTerra = gameId === "terraMagia";
  const weapon = isTerra
    ? { type: "weapon", system: { damage: "1d6 + 1d4[fire]", skill: "block", ailment: "bleeding", equipped: true } }
    : { type: "titanWeapon", system: { damage: "~(2d12) + 3", equipped: true } };
  const system = isTerra
    ? {
        ...{ stats: { power: { value: 5 } }, skills: { block: { rank: 1 }, dodge: { rank: 2 } } },
        ...{ hp: { base: 8 }, vp: { base: 6 }, ar: { natural: 2 }, resistances: [{ kind: "resist", type: "fire" }] },
      }
    : { stats: { presence: { value: 8 } }, hp: { base: 20 }, defense: { base: 2 } };
  const tokens = [];
  for (const [name, quickness] of [
    ["Hero", 2],
    ["Foe", 1],
  ]) {
    const stats = { ...system.stats, [isTerra ? "swiftness" : "reflex"]: { value: quickness + 4 } };
    const type = isTerra ? "npc" : "titanFoe";
    tokens.push(
      await bench.place(await Actor.create({ name, type, system: { ...system, stats }, items: [{ name, ...weapon }] })),
    );
  }
  const [hero, foe] = tokens.map(({ actor }) => actor);
  const { win, rounds } = await api[gameId].forecast({ party: hero, foes: foe, fights: 1, seed });

  CONFIG.Dice.randomUniform = () => 1 - draws.shift();
  await TokenDocument.createCombatants(tokens);
  await game.combat.rollAll();
  await game.combat.startCombat();
  const isOver = () => hero.system.isFallen || foe.system.isFallen;
  while (!isOver()) {
    const [attacker, target] = game.combat.combatant.actor === hero ? [hero, foe] : [foe, hero];
    for (let action = 0; action < (isTerra ? 3 : 1) && !isOver(); action++) {
      const result = await api[gameId].attack(attacker.items.contents[0], { targets: [target] });
      const card = result.card ?? result;
      if (isTerra && !target.system.state().turn.reaction) await bench.refusal(api.press(card, "dodge"));
      await bench.refusal(api.press(card, "apply"));
    }
    if (!isOver()) await game.combat.nextTurn().then(bench.afterWriter);
  }
  const played = { win: Number(!hero.system.isFallen), rounds: game.combat.round };
  await game.combat.delete().then(idle);
  return [played, { win, rounds }];
}

for (const gameId of ["terraMagia", "titanMage"])
  test(`${gameId}: a forecast's fight ends as the same dice end it through the real actions`, async ({ open }) => {
    const gm = await open(worldOf(gameId)).join("gm");
    const endings = new Set();
    for (const seed of [1, 2, 3, 4]) {
      const dice = new SeededDice(seed);
      const draws = Array.from({ length: 1_000 }, () => dice.uniform());
      const [played, forecast] = await gm.run(playDuel, { gameId, seed, draws });
      expect(played, `seed ${seed}`).toEqual(forecast);
      endings.add(JSON.stringify(played));
    }
    expect(endings.size).toBeGreaterThan(1);
  });
