/** How an injury comes, what it does, and how it goes. */
import { cardOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { matching, said } from "./support/matchers.js";

test("a plain update that brings HP back rolls the injury, and does not raise the dead", async ({ gm }) => {
  await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 3 });
    await bench.tm.setLife(bench.actor("Ilse"), "dead");
    bench.dice("d8:3");
    for (const name of ["Kaede", "Ilse"]) await bench.actor(name).update({ "system.hp.value": 2 });
  });
  expect(await cardOf(gm).text()).toMatch("Damaged Torso");
  await cardOf(gm).press("Swap injury");
  await gm.fill({ "In place of Damaged Torso": "Phobia" });
  await gm.confirm();
  expect(
    await gm.run(() => [
      bench.actor("Kaede").itemTypes.injury.map(({ name }) => name),
      bench.actor("Ilse").system.hp.value,
    ]),
  ).toEqual([["Phobia"], 0]);
});

test("the injury roll agrees with its table", async ({ gm }) => {
  const pairs = await gm.run(async () => {
    const [actor, table] = [bench.actor("Kaede"), await bench.fromPack("tables", "Injuries (d8)")];
    await bench.tm.setLife(actor, "dying", { stage: 3 });
    const found = [];
    for (let face = 1; face <= 8; face++) {
      bench.dice(`d8:${face}`);
      const card = await bench.tm.heal(actor, { hp: 1 });
      found.push([
        actor.itemTypes.injury[0]?.system.key,
        (await fromUuid(table.getResultsForRoll(face)[0].documentUuid ?? ""))?.system.key,
      ]);
      await bench.tm.undo(card);
    }
    return found;
  });
  expect(pairs).toEqual(["eye", "jaw", "torso", "leg", "arm", "organ", "phobia", undefined].map((key) => [key, key]));
});

test("the eye, the arm, the jaw, the organ and the Phobia do their work", async ({ gm }) => {
  await gm.run(async () => {
    for (const name of ["Damaged Eye", "Damaged Arm", "Damaged Jaw", "Organ Damage", "Phobia"])
      await bench.give(bench.actor("Kaede"), "injuries", name);
    bench.target(...bench.tokens("Kaede"), ...bench.tokens("Tarun"));
  });
  await (await sheetOf(gm, "Ilse")).press(/^Coil Pistol/);
  await gm.fill({ "Kaede: Damaged Eye": true });
  gm.dice("d20:11 d4:4 d6:1");
  await gm.confirm();
  expect(await cardOf(gm).texts(".tm-target")).toEqual([/Hit.*18 against 16/, /Miss.*14 against 15/].map(matching));

  const sheet = await sheetOf(gm, "Kaede");
  expect(await sheet.text()).toMatch("Speaking clearly");
  gm.dice("d20:1");
  await sheet.press(/^Phobia/, SHIFT);
  expect(await cardOf(gm).text()).toMatch("Fear 0 → 3");
  expect(
    await gm.run(async () => (await bench.tm.afflict(bench.actor("Kaede"), "bleeding", 3, { resist: true })).formula),
  ).toBe("1d20 + 5 + 1d4");
  await sheet.press("Inventory");
  await sheet.press("Equipped: Breaching Maul");
  expect(gm.notice).toMatch("needs two hands");
  await gm.run(() => bench.item("Kaede", "Damaged Arm").update({ "system.prosthetic": true }));
  await sheet.press("Equipped: Breaching Maul");
  expect(await sheet.html()).toMatch(/aria-label="Equipped: Breaching Maul"[^>]* aria-pressed="true"/);
});

test("surgery, the Stem Chamber and therapy each remove one injury, for what they cost", async ({ gm, join }) => {
  const player = await join("player2");
  await gm.run(async () => {
    for (const name of ["Damaged Eye", "Damaged Arm", "Phobia"])
      await bench.give(bench.actor("Kaede"), "injuries", name);
    await bench.actor("Kaede").update({ system: { gold: 19_999, hp: { value: 2 }, ailments: { bleeding: 3 } } });
  });
  await (await sheetOf(player, "Ilse")).press("Treat");
  player.dice("d20:20");
  await player.confirm();
  expect(await cardOf(player).text()).toMatch("Is cured of Damaged Eye");
  const told = await gm.run(async () => {
    const treat = (name, method) => bench.refusal(bench.tm.treat(bench.item("Kaede", name), method));
    const answers = [
      await treat("Phobia", "chamber"),
      await treat("Damaged Arm", "surgery"),
      await treat("Damaged Arm", "chamber"),
      await treat("Phobia", "therapy"),
    ];
    const { gold, hp, ailments } = bench.actor("Kaede").system;
    return [...answers, gold, hp.value, ailments.bleeding];
  });
  expect(told).toEqual([said("Only therapy"), said("someone else"), "done", said("9,999 of the 10,000"), 9999, 13, 0]);
});
