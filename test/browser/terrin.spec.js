import { expect, press, SHIFT, test } from "./support/table.js";

test.use({ game: "terrin" });

test.beforeEach(async ({ gm }) => {
  await gm.sees(() => Boolean(bench.actor("Scene"))).toBe(true);
  await gm.run(async () => {
    await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    await bench.enter("terrin-examples", "Dock Cutthroat");
    bench.held = (actor) => actor.system.invokes.map(({ kind, count }) => `${kind} ${count}`);
  });
});

test("a scene by clicks: Essence, channelling, an advantage, invokes, a hit, a compel and the scene's end", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await press((await gm.sidebar("Actors")).locator(".tm-sidebar-tools"), "Scene");
  await gm.sidebar("Chat");
  const scene = gm.page.locator(".tm-sheet");
  await press(scene, "Twilight +2");
  await press(scene, "Start the scene");

  // Worked example 7.
  const sheet = await player.sheet("Maren Vell", "Magic");
  await press(sheet, "Channel Essence");
  await player.confirm();
  await expect(scene).toContainText(
    /Great \(\+4\).*Channelled by Maren Vell.*Two at \+2 merge into \+4.*Maren Vell ×4/s,
  );

  await press(sheet, "Play");
  await press(sheet, "Jury Rig");
  await player.fill({ Action: "Create an Advantage" });
  await player.fill({ Aspect: "Slick Planks" });
  await player.dice("df:1,1,1,0");
  await player.confirm();
  await expect(player.card).toContainText("Success with style");
  await press(player.card, "Resolve");
  await expect(scene).toContainText(/Slick Planks\s*Maren Vell ×2/);

  // Worked example 2.
  await player.target("Dock Cutthroat");
  await player.dice("df:-1,-1,0,0");
  await press(sheet, "Swashbuckle", SHIFT);
  await gm.dice("df:1,1,0,0");
  await press(gm.card, "Defend", SHIFT);
  await expect(player.card).toContainText("Fail");
  for (const [aspect, total] of [
    ["Slick Planks (free, 2 left)", "+4"],
    ["Slick Planks (free, 1 left)", "+6"],
    ["Slick Planks (1 fate point)", "+8"],
  ]) {
    await press(player.card, "Invoke");
    await player.fill({ Aspect: aspect });
    await player.confirm();
    await expect(player.card.locator(".tm-numbers b").first()).toHaveText(total);
  }
  await press(player.card, "Invoke");
  await expect(player.dialog).not.toContainText(/Slick Planks|Knife in the Crowd/);
  await press(player.dialog, "Cancel");
  await press(gm.card, "Resolve", SHIFT);

  // Worked example 3.
  await press(gm.card, "Absorb");
  await gm.fill({ "Mild (2)": "Winded" });
  await expect(gm.dialog.getByRole("alert")).toContainText("absorbs 4 of 5");
  await gm.fill({ "Mild (2)": "", "Moderate (4)": "Frozen Arm", "Stress box": "1" });
  await gm.confirm();
  await expect(sheet).toContainText(/Frozen Arm\s*Free invokes: 1/);

  await press(await gm.sheet("Maren Vell"), "Compel");
  await gm.fill({ Aspect: "Owes Every Captain a Favor" });
  await gm.confirm();
  await press(player.card, "Accept (+1)");
  await expect(sheet.getByLabel("Fate points")).toHaveValue("2");

  await gm.closeAll();
  await press(await gm.sheet("Scene"), "End the scene", SHIFT);
  await expect(sheet.getByLabel("Mild (2)")).toHaveValue("Worn out");
  await press(sheet, "Scene");
  await expect(player.page.locator(".tm-sheet").last()).toContainText(/none yet.*Fair \(\+2\)/s);
  expect(
    await gm.run(() => [
      bench.held(bench.actor("Maren Vell")),
      bench.tokens("Dock Cutthroat")[0].actor.system.stress.physical.one,
    ]),
  ).toEqual([["lasting 1"], false]);
});
