/** Moving spends a Major in Terra Magia. Everyone in the arena has a Speed of 6, and a space is a metre. */
import { test } from "./support/arena.js";
import { expect } from "./support/fixtures.js";

const walk = (tab, name, column, row) => tab.run((inputs) => bench.walk(...inputs), [name, column, row]);
const takeBack = (tab, name) => tab.run((who) => bench.tokens(who)[0].revertRecordedMovement(), name);
const majors = (tab, name = "Hero") => tab.run((who) => bench.one(who).system.state().turn.major, name);
const cards = (tab) => tab.run(() => game.messages.size);

test("each Speed of metres that is begun takes a Major, and posts no card", async ({ arena: { gm, player } }) => {
  await gm.run(() => bench.begin());
  const before = await cards(gm);
  const spent = [];
  for (const row of [14, 16, 17]) spent.push(await walk(player, "Hero", 10, row).then(() => majors(player)));
  expect(spent).toEqual([1, 1, 2]);
  expect(await player.run(() => bench.one("Hero").system.distanceMoved)).toBe(7);
  expect(await cards(gm)).toBe(before);
});

test("a move that is taken back returns its own Major and its own metres", async ({ arena: { gm, player } }) => {
  await gm.run(() => bench.begin());
  await player.run(() => bench.attack("Hero", "Brute", 1));
  for (const row of [14, 18]) await walk(player, "Hero", 10, row);
  const left = [await majors(player)];
  for (let step = 0; step < 2; step++) left.push(await takeBack(player, "Hero").then(() => majors(player)));
  expect(left).toEqual([3, 2, 1]);
  expect(await player.run(() => bench.one("Hero").system.distanceMoved)).toBe(0);
});

test("a move costs nothing outside a fight, outside one's turn, or while one is carried", async ({ arena: { gm } }) => {
  await walk(gm, "Hero", 10, 12);
  await gm.run(() => bench.begin());
  await walk(gm, "Imp", 15, 14);
  await gm.run(() => bench.tm.setLife(bench.one("Hero"), "dying"));
  await walk(gm, "Hero", 10, 14);
  expect([await majors(gm), await majors(gm, "Imp")]).toEqual([0, 0]);
});

test("a new turn starts with no metres moved", async ({ arena: { gm } }) => {
  await gm.run(() => bench.begin());
  await walk(gm, "Hero", 10, 12);
  await gm.run(() => game.combat.nextRound());
  await walk(gm, "Hero", 10, 17);
  expect(await gm.run(() => bench.one("Hero").system.distanceMoved)).toBe(5);
  expect(await majors(gm)).toBe(1);
});

test("someone who bleeds is hurt by a move, and healed by taking it back", async ({ arena: { gm, player } }) => {
  await gm.run(() => bench.set("Hero", { ailments: { bleeding: 1 } }).then(bench.begin));
  await walk(player, "Hero", 10, 18);
  expect(await player.run(() => bench.hp("Hero"))).toEqual([16]);
  expect(await player.run(() => bench.textOf(bench.last))).toMatch("Movement");
  await takeBack(player, "Hero");
  expect([await player.run(() => bench.hp("Hero")), await majors(player)]).toEqual([[20], 0]);
});

test("going too far is told on a card, and never stopped", async ({ arena: { gm, player } }) => {
  await gm.run(() => bench.begin());
  await walk(player, "Hero", 10, 29);
  expect(await player.run(() => bench.textOf(bench.last))).toMatch("Has no Major");
  expect(await player.run(() => bench.tokens("Hero")[0].y)).toBe(2900);
});

test("an exception makes moves free", async ({ arena: { gm } }) => {
  await gm.run(() => bench.perk("Hero", { exceptions: [{ rule: "freeMoves", value: 1 }] }).then(bench.begin));
  await walk(gm, "Hero", 10, 16);
  const first = await majors(gm);
  await walk(gm, "Hero", 10, 17);
  expect([first, await majors(gm)]).toEqual([0, 1]);
});

test("a token that is walked has paid and left its reaches by the time it arrives", async ({ arena: { gm }, join }) => {
  await gm.run(async () => {
    await bench.when("Brute", { on: "foeLeavesReach", then: [{ do: "damage", to: "other", formula: "3" }] });
    await bench.begin();
  });
  const second = await join("gm2");
  const walked = await second.run(async () => {
    const [token] = bench.tokens("Hero");
    const path = [bench.space(10, 14), bench.space(7, 14)];
    const end = await source("kernel/table/turns/walking.ts").walkToken(token, path);
    return [end, token.actor.system.state().turn.major, token.actor.system.hp.value];
  });
  expect(walked).toEqual([{ x: 700, y: 1400, elevation: 0 }, 2, 17]);
});
