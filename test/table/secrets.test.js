/** A roll is read only by those whom its mode names. */
import { cardOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { setRollMode, target } from "./support/playing.js";

/** One of each kind of roll in all four games, made by Player 1. */
async function rollEverything() {
  const { tm, titan, magitech, terrin } = bench;
  const [kaede, wren, sable, maren] = ["Kaede", "Wren", "Sable Okoro", "Maren Vell"].map(bench.actor);
  const earlier = game.messages.size;
  await tm.check(kaede, { skill: "stamina", threshold: 15 });
  await tm.attack(bench.item(kaede, "Arc Blade"), { targets: [bench.tokens("Goblin")[0]] });
  await tm.rest(kaede, "full");
  await tm.deathCheck(bench.actor("Tarun"));
  await titan.check(wren, { stat: "power", difficulty: 10 });
  await titan.attack(wren, { targets: [] });
  await magitech.check(sable, { skill: "piloting", difficulty: 2 });
  await magitech.use(bench.item(sable, "Sidearm"), { targets: [] });
  await terrin.roll(maren, { skill: "lore", difficulty: 2 });
  return game.messages.contents.slice(earlier).map(({ id }) => id);
}

const readable = async (ids) =>
  Promise.all(
    ids.map(async (id) => {
      const card = await game.messages.get(id).renderHTML();
      // The owner of a private attack's target gets a row with buttons, and nothing of the roll.
      const isTargetsPart = card
        .querySelector(".tm-root")
        ?.textContent.includes(game.i18n.localize("KERNEL.Card.aimedAtYou"));
      if (isTargetsPart) for (const part of card.querySelectorAll("button")) part.remove();
      if (isTargetsPart) return /\d|Hit|Miss|Glancing/.test(card.querySelector(".message-content").textContent);
      return (
        card.querySelector(".tm-root, [data-tone], [title]") !== null ||
        /\d/.test(card.querySelector(".message-content").textContent)
      );
    }),
  );

for (const core of [13, 14]) {
  test(`v${core}: every roll of every game is read only by those whom its mode names`, async ({ join }) => {
    const [gm, roller, other] = [
      await join("gm", { core }),
      await join("player1", { core }),
      await join("player2", { core }),
    ];
    await gm.run(async () => {
      await Actor.create({ name: "Wren", type: "titanCharacter", ownership: bench.ownedBy("Player 1") });
      await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
      await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    });
    const readers = {
      public: [true, true, true],
      gm: [true, true, false],
      blind: [true, false, false],
      self: [false, true, false],
    };
    for (const [mode, reads] of Object.entries(readers)) {
      await gm.run(() => bench.tm.setLife(bench.actor("Tarun"), "dying", { stage: 1 }));
      await setRollMode(roller, mode);
      const ids = await roller.run(rollEverything);
      for (const [index, seat] of [gm, roller, other].entries()) {
        expect(await seat.run(readable, ids), mode).toEqual(Array(9).fill(reads[index]));
      }
    }
  });
}

test("a roll requested as blind stays off the player's dialog, card and 3D dice", async ({ gm, join }) => {
  const player = await join("player1");
  await player.run(() => void (game.dice3d = { showForRoll: async (...shown) => (bench.shown = shown.slice(3)) }));
  await gm.start(() => bench.api.useTool("request"));
  await gm.fill({ Blind: true });
  await gm.confirm();
  await cardOf(player).press("Roll for Kaede");
  expect(await dialogOf(player).text()).not.toMatch(/%|needs/);
  await player.confirm();
  expect(await cardOf(gm).text()).toMatch(/Success|Failure/);
  expect(await cardOf(player).text()).toMatch("Rolled");
  expect(await cardOf(player).part(".tm-card").text()).not.toMatch(/\d|Success|Failure/);
  expect(await cardOf(player).texts("[data-tone=good], [data-tone=bad]")).toHaveLength(0);
  expect(await player.run(() => bench.shown)).toEqual([["gamemaster000001", "gamemaster000002"], true]);
});

test("a monster's true name, armor and pools are on no dialog or card of a player's", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(
    async () =>
      void (await bench.place(
        await Actor.create({
          name: "Assassin",
          type: "npc",
          system: { hp: { base: 777 }, vp: { base: 0 }, ar: { natural: 4 } },
        }),
        { name: "Stranger", x: bench.tokens("Kaede")[0].x + 100, y: bench.tokens("Kaede")[0].y },
      )),
  );
  await target(player, "Stranger");
  await (await sheetOf(player, "Kaede")).press(/^Arc Blade/);
  expect(await dialogOf(player).text()).toMatch("Stranger");
  expect(await dialogOf(player).text()).not.toMatch(/Assassin|%|needs/);
  player.dice("d20:20 d8:2");
  gm.dice("d20:3");
  await player.confirm();
  expect(await cardOf(gm).text()).toMatch("HP 777 → 772");
  expect(await cardOf(player).text()).toMatch("Applied");
  expect(await player.run(() => bench.chat())).not.toMatch(/Assassin|77[27]|\bAR\b|against|Dodge 3/);
  expect(
    await player.run(() =>
      game.messages.map(({ content, flavor, speaker }) => JSON.stringify([content, flavor, speaker])).join(),
    ),
  ).not.toMatch(/Assassin/);
});

test("a private defence hides the verdict that it decides", async ({ gm, join }) => {
  const [defender, other] = [await join("player1"), await join("player2")];
  await gm.run(
    () => (
      bench.dice("d20:19"),
      bench.tm.attack(bench.item("Goblin", "Scrap Shiv"), { targets: [bench.actor("Kaede")] })
    ),
  );
  await setRollMode(defender, "gm");
  await cardOf(defender).press("Dodge", SHIFT);
  expect(await cardOf(defender).text()).toMatch(/Dodge \d+/);
  expect(await cardOf(other).part(".tm-target").text()).toMatch(/^\s*Kaede\s*Hidden\s*$/);
});
