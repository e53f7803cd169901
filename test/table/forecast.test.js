import { partyOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";

test("a player's party window has no encounters, and a macro refuses them a foe's odds", async ({ gm, join }) => {
  const player = await join("player1");
  expect(await (await partyOf(gm)).text()).toContain("New encounter");
  expect(await (await partyOf(player)).text()).not.toContain("New encounter");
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

test("a forecast on a scene is the GM's, and needs someone to stand there", async ({ gm, join }) => {
  const player = await join("player1");
  const own = () => bench.refusal(bench.tm.forecast({ foes: game.user.character, scene: canvas.scene, fights: 1 }));
  expect(await player.run(own)).toMatch("GM");
  const refusals = await gm.run(async () => {
    const foes = bench.actor("Goblin");
    const empty = await Scene.create({ name: "Void" });
    return Promise.all([empty, "nowhere", foes].map((scene) => bench.refusal(bench.tm.forecast({ foes, scene }))));
  });
  expect(refusals.join("\n")).toMatch(/has a token on Void.*\n.*a scene.*\n.*a scene/);
});

test("on a scene, walls part the sides, and whoever has no token starts by their own side", async ({ gm }) => {
  const [apart, joined, unplaced] = await gm.run(async () => {
    const scene = await Scene.create({ name: "Cell", padding: 0, walls: [{ c: [1000, -100, 1000, 9000] }] });
    await scene.activate().then(bench.idle);
    await bench.place(bench.actor("Kaede"), bench.space(9, 5));
    const goblin = await bench.place(bench.actor("Goblin"), bench.space(10, 5));
    const forecast = (foes) => bench.tm.forecast({ foes, scene: ` ${scene.id} `, fights: 5 });
    const walled = await forecast([goblin, goblin, bench.actor("Goblin")]);
    const near = await bench.place(bench.actor("Goblin"), bench.space(3, 5));
    return [walled, await forecast([near]), await forecast([bench.actor("Goblin")])];
  });
  expect(apart).toMatchObject({ stalemate: 1, win: 0, anyDown: 0 });
  for (const found of [joined, unplaced]) expect(found).toMatchObject({ stalemate: 0, win: 1 });
});
