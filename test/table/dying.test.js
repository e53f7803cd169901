/** Terra Magia from 0 HP to death, and back. */
import { cardOf, cardsOf, cardWith, logOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";

const life = (name) => `${bench.actor(name).system.life.state} ${bench.actor(name).system.life.stage}`;

test("0 HP is the same by card, sheet, token bar and plain update, with one icon and one card for three users", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.actor("Kaede").update({ "ownership.default": 3 }));
  const [player] = [await join("player1"), await join("player2")];
  const sheet = await sheetOf(player, "Kaede");
  const ways = [
    () => player.run(() => bench.tm.damage(bench.actor("Kaede"), 99)),
    () => sheet.type("HP", "0"),
    () => player.run(() => bench.actor("Kaede").modifyTokenAttribute("hp", -13, true)),
    () => player.run(() => bench.actor("Kaede").update({ "system.hp.value": 0 })),
  ];
  const snapshot = () => ({
    ...bench.actor("Kaede").system.life,
    vp: bench.actor("Kaede").system.vp.value,
    icons: bench.actor("Kaede").effects.map(({ name }) => name),
  });
  for (const [index, way] of ways.entries()) {
    await way();
    expect(cardsOf(gm)).toHaveLength(index + 2);
    expect(await gm.run(snapshot)).toMatchObject({
      state: "dying",
      stage: 1,
      drops: 1,
      vp: 0,
      icons: ["Dying", "Death Stage 1"],
    });
    await cardOf(gm).press("Undo");
    expect(await cardOf(player).text()).toMatch("Undone");
    expect(await gm.run(snapshot)).toMatchObject({ state: "alive", drops: 0, vp: 14, icons: [] });
  }
});

test("stepping the tracker back and forward fires nothing twice, with two GMs", async ({ gm, join }) => {
  const second = await join("gm2");
  await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Ilse"), "dying");
    await bench.tm.setLife(bench.actor("Kaede"), "borrowed");
    await bench.fight(...bench.tokens("Kaede"), ...bench.tokens("Ilse"));
  });
  await second.run(() => game.combat.nextTurn());
  expect(await cardOf(gm).text()).toMatch("Dying, Stage 1");
  await gm.run(async () => {
    bench.dice("d20:1 d4:1");
    await bench.tm.deathCheck(bench.actor("Ilse"));
    await game.combat.previousTurn();
    await game.combat.nextTurn();
  });
  expect(await gm.run(() => bench.refusal(bench.tm.deathCheck(bench.actor("Ilse"))))).toContain(
    "No death check is due",
  );
  expect(
    await gm.run(() => [
      bench.actor("Kaede").system.life.rounds,
      bench.actor("Ilse").system.life.stage,
      game.messages.filter(({ type: kind }) => kind === "dying").length,
    ]),
  ).toEqual([1, 2, 1]);
});

test("borrowed vigor kills at the end of the tenth turn, and outside combat the GM is asked", async ({ gm }) => {
  await gm.run(async () => {
    for (const name of ["Kaede", "Ilse"]) await bench.tm.setLife(bench.actor(name), "borrowed");
    await bench.fight(...bench.tokens("Kaede"));
  });
  for (let turn = 1; turn <= 10; turn++) {
    expect(await gm.run(life, "Kaede")).toBe("borrowed 1");
    await gm.run(() => game.combat.nextTurn());
    expect(await logOf(gm)).toMatch(`round ${turn} of 10`);
  }
  expect(await gm.run(life, "Kaede")).toBe("dead 0");
  await (await cardWith(gm, "Who dies?")).press("Who dies?", SHIFT);
  expect(await gm.run(life, "Ilse")).toBe("dead 0");
});

test("a Terra Token's reroll replaces a death, once, and costs 2 after a failure", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    await bench.tm.awardTokens(bench.actor("Kaede"), 7);
    await bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 5 });
  });
  player.dice("d20:1 d4:1,1 d20:10");
  const sheet = await sheetOf(player, "Kaede");
  await sheet.press("Death check", SHIFT);
  expect(await cardOf(player).text()).toMatch("Dies");
  await cardOf(player).press("Reroll (2)");
  expect(await cardOf(player).text()).toMatch(/17\s*Success.*Holds at Stage 5/);
  expect(String(await cardOf(player).buttons())).not.toMatch(/Reroll/);
  player.dice("d4:4");
  await cardOf(player).press("Advantage (3)");
  expect(await cardOf(player).text()).toMatch(/21\s*Success/);
  gm.dice("d8:8");
  await sheet.press("Get up (3)");
  expect(
    await player.run(() => [
      bench.actor("Kaede").system.hp.value,
      bench.actor("Kaede").system.tokens,
      bench.actor("Kaede").effects.size,
    ]),
  ).toEqual([1, 0, 0]);
});

test("revival is refused when late, short or not one's own to pay, and agrees with its table", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.setLife(bench.actor("Tarun"), "dead"));
  expect(
    await player.run(() =>
      bench.refusal(bench.tm.revive(bench.actor("Tarun"), { donors: [{ actor: bench.actor("Ilse"), mp: 5 }] })),
    ),
  ).toBe("You do not own Ilse.");
  const { short, rows, late, perks } = await gm.run(async () => {
    const [dead, payer] = [bench.actor("Tarun"), bench.actor("Kaede")];
    const told = { short: await bench.refusal(bench.tm.revive(dead, { payer })), rows: [], perks: [] };
    await payer.update({ "system.gold": 100_000 });
    const table = await bench.fromPack("tables", "Revival (d20)");
    for (let face = 1; face <= 20; face++) {
      bench.dice(`d20:${face}`);
      const card = await bench.tm.revive(dead, { payer });
      told.rows.push(
        (await card.renderHTML()).textContent.includes(
          `${face}: ${table.getResultsForRoll(face)[0].name.toLowerCase()}`,
        ),
      );
      if (dead.items.getName("Alteration")) told.perks.push(face);
      await bench.tm.undo(card);
    }
    await game.time.advance(12 * 86_400 + 1);
    return { ...told, late: await bench.refusal(bench.tm.revive(dead, { payer })) };
  });
  expect([short, rows, perks, late]).toEqual([
    said("400 of the 100,000"),
    Array(20).fill(true),
    [5, 6, 7, 8],
    said("too late"),
  ]);
});

test("someone who has never lost VP keeps it when they are set to stable or to borrowed vigor", async ({ gm }) => {
  const health = await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Kaede"), "borrowed");
    await bench.tm.setLife(bench.actor("Tarun"), "stable");
    return ["Kaede", "Tarun"].map((name) => bench.health(bench.actor(name)));
  });
  expect(health).toEqual([
    [0, 14],
    [0, 12],
  ]);
});
