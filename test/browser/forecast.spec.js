import { SeededDice } from "../../src/kernel/rules/seeded-dice.ts";
import { expect, press, test } from "./support/table.js";

test("the GM drags in foes, sees the odds follow each change, and puts them in the fight", async ({ gm, join }) => {
  await gm.run(() => bench.api.useTool("party"));
  const before = await gm.run(() => JSON.stringify(game.data));
  const window = gm.page.locator(".tm-party");
  const wins = async () => {
    await gm.run(() => bench.settled());
    return parseFloat(await window.locator("[aria-busy=false] [data-tone=good] b").textContent());
  };
  await gm.drop(await gm.run(async () => (await bench.fromPack("foes", "Storm Adept")).uuid), window);
  const one = await wins();
  for (let more = 0; more < 2; more++) await press(window, /One more/);
  const three = await wins();
  expect(three).toBeLessThan(one);
  await window.getByText("How the forecast plays").click();
  await expect(window.getByText(/nobody uses these.*Force Ward/)).toBeVisible();
  expect(await gm.run(() => JSON.stringify(game.data))).toBe(before);

  await gm.run(() => bench.tm.setLife(bench.actor("Kaede"), "dead").then(() => {}));
  expect(await wins()).toBeLessThan(three);
  await expect(window.getByText(/nobody uses these/)).toBeVisible();

  for (let again = 0; again < 2; again++)
    await press(window, "Put them in the fight").then(() => gm.run(() => bench.idle()));
  expect(await gm.run(() => game.combat.combatants.map(({ name }) => name).sort())).toEqual([
    "Ilse",
    ...[1, 2, 3].map((number) => `Storm Adept (${number})`),
    "Tarun",
    "Zephyrine",
  ]);
  expect(await gm.run(() => new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size)).toBe(10);
  await press(window, "Take the scene’s foes");
  await expect(window.locator(".tm-forecast .tm-item")).toHaveText([/Goblin\s*3/, /Storm Adept\s*3/]);

  const player = await join("player1");
  await player.run(() => bench.api.useTool("party"));
  await expect(player.page.locator(".tm-party")).not.toContainText("Forecast");
  expect(await player.run(() => bench.refusal(bench.tm.forecast({ foes: bench.tokens("Goblin") })))).not.toBe("done");
  const refusals = await gm.run(() => {
    const foes = bench.actor("Goblin");
    const calls = [{}, { foes, fights: "10,001" }, { foes: Array(51).fill(foes) }, { foes, seed: "x" }];
    return Promise.all(calls.map((options) => bench.refusal(bench.tm.forecast(options))));
  });
  expect(refusals.join("\n")).toMatch(/living foe.*\n.*10,000.*\n.*50 fighters.*\nSeed/);
});

/** Runs in the page. Plays a duel through the real actions, by the forecast's tactics and with its dice. */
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
  test(`${gameId}: a forecast's fight ends as the same dice end it through the real actions`, async ({ gm }) => {
    if (gameId !== "terraMagia") await gm.play(gameId);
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
