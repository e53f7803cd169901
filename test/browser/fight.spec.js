import { expect, press, SHIFT, test } from "./support/table.js";

test("a whole fight by clicks: one character is saved with an injury, and another dies and is revived", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
  test.slow();
  const [one, two] = [await join("player1"), await join("player2")];
  await gm.select("Kaede");
  for (const name of ["Ilse", "Tarun", "Goblin"]) await gm.select(name, SHIFT);
  const tracker = await gm.sidebar("Combat");
  await press(tracker, "Add selected");
  await gm.dice("d20:10,5,4,20");
  await press(tracker, "Roll all");
  await expect(tracker.locator("li")).toHaveText([/Goblin\s*27/, /Kaede\s*17/, /Tarun\s*15/, /Ilse\s*12/]);
  await press(tracker, "Begin combat");
  const nextTurn = async (name) => {
    await press(await gm.sidebar("Combat"), "Next turn");
    await expect(tracker.locator("li.active")).toContainText(name);
    await gm.sidebar("Chat");
  };

  // The goblin's shiv is a hazard to both at once.
  await gm.sidebar("Chat");
  await gm.select("Goblin");
  for (const name of ["Kaede", "Tarun"]) await gm.target(name);
  await gm.onToken("Goblin", "Open Goblin");
  await gm.dice("d20:18 d6:6");
  await press(gm.page.locator(".tm-sheet"), /^Scrap Shiv/);
  await gm.confirm();
  await one.dice("d20:2 d4:1");
  await press(one.card.locator(".tm-target").first(), "Dodge", SHIFT);
  await expect(gm.card).toContainText(/Dodge 7: not enough, it needed \d+/);
  for (const index of [0, 1]) {
    await press(gm.card.locator(".tm-target").nth(index), "Adjust");
    await gm.fill({ "Add to the amount": 30 });
    await gm.confirm();
    await expect(gm.card.locator(".tm-target").nth(index)).toContainText("Takes 36");
  }
  await press(gm.card, "Apply All");
  await expect(two.card).toContainText(/Kaede.*Is dying at Stage 1.*Tarun.*Is dying at Stage 1/s);
  await expect(one.token("Kaede").getByAltText("Death Stage 1")).toBeVisible();

  const failTurn = async (name, stage) => {
    await nextTurn(name);
    await expect(one.card).toContainText(/Death check against 15: \d+/);
    await one.dice("d20:1 d4:1,1");
    await press(one.card, "Death check", SHIFT);
    await expect(one.card).toContainText(stage < 5 ? `Stage ${stage} → ${stage + 1}` : "Dies");
    if (stage === 5) return;
    await one.dice("d20:1 d4:1,1");
    await press(one.card, "Will yourself up");
    await one.confirm();
    await expect(one.card).toContainText(`Stage ${stage + 1} → ${stage + 2}`);
  };
  await failTurn("Kaede", 1);
  await failTurn("Tarun", 1);

  await nextTurn("Ilse");
  await two.onToken("Ilse", "Open Ilse");
  const ilse = two.page.getByRole("form", { name: "Character: Ilse" });
  await press(ilse, "First aid");
  await two.fill({ "Who to help": "First aid for Kaede" });
  await two.dice("d20:15");
  await two.confirm();
  await expect(two.card).toContainText(/Kaede\s*Is stable/);
  await two.target("Kaede");
  await press(ilse, /^Mend Flesh/);
  await two.confirm();
  await gm.dice("d8:4");
  await press(one.card, "Apply");
  await expect(two.card).toContainText("Injury roll 4: Damaged Leg");
  await expect(two.page.locator(".tm-sheet .tm-spent")).toHaveCount(2);

  await nextTurn("Goblin");
  await nextTurn("Kaede");
  await failTurn("Tarun", 3);
  for (const name of ["Ilse", "Goblin", "Kaede"]) await nextTurn(name);
  await failTurn("Tarun", 5);
  await expect((await gm.sidebar("Combat")).locator("li.defeated")).toContainText("Tarun");

  await gm.onToken("Tarun", "Open Tarun");
  await press(gm.page, "Revive");
  await gm.fill({ "VP from Kaede": 3, "MP from Ilse": 1 });
  await expect(gm.dialog.getByRole("alert")).toContainText("add up to 5, not 4");
  await gm.fill({ "MP from Ilse": 2 });
  await gm.dice("d20:9");
  await gm.confirm();
  await expect(one.card).toContainText(/Is revived.*age moves ten years.*Age 24 → 34/s);
  await expect(tracker.locator("li.defeated")).toHaveCount(0);
  expect(
    await one.run(() => [
      bench.actor("Tarun").system.hp.value,
      bench.actor("Kaede").system.vp.max,
      bench.actor("Ilse").system.mp.max,
      bench.actor("Kaede").itemTypes.injury.length,
    ]),
  ).toEqual([1, 11, 6, 1]);
});

test("one hit is three clicks, and one more for Advantage", async ({ gm }) => {
  await gm.run(() => bench.byHand());
  await gm.target("Kaede");
  await press(await gm.sheet("Goblin"), /^Scrap Shiv/);
  await press(gm.dialog, "Raise Advantage");
  await gm.dice("d20:12 d4:1 d6:5");
  await gm.confirm();
  await expect(gm.card).toContainText(/Glancing.*17 against 17 \(AR 2, AP 0\).*Takes 3 Stabbing.*5 → 3\s*VP 14 → 11/s);
  await press(gm.card, "Apply");
  await expect(gm.card).toContainText("Applied");
});

test("a blast's card on eight goblins stays short, before and after it is applied", async ({ gm }) => {
  await gm.run(() => bench.byHand());
  await gm.run(async () => {
    for (let more = 0; more < 5; more++) await bench.place(bench.actor("Goblin"));
    bench.target(...bench.tokens("Goblin"));
  });
  await press(await gm.sheet("Zephyrine"), /^Flame Burst/);
  await gm.dice(`d6:5,5 ${"d20:1 d4:1 d20:20 d4:4 ".repeat(4)}`);
  await gm.confirm();
  await press(gm.card, "All: Dodge");
  await expect(gm.card.getByText(/Dodge \d+:/)).toHaveCount(8);
  // A card that has just been drawn again is out of the page, and has no height.
  const expectShort = () =>
    expect.poll(() => gm.card.evaluate((card) => card.offsetHeight || Infinity)).toBeLessThanOrEqual(560);
  await gm.card.locator(".tm-unfold > summary").click();
  await expect(gm.card.locator(".tm-unfold")).not.toHaveAttribute("open");
  await expectShort();
  await expect(gm.card.locator(".tm-target").getByRole("button")).toHaveCount(8);
  await press(gm.card, "Apply All");
  await expect(gm.card.getByText("Applied")).toHaveCount(8);
  await expect(gm.page.getByAltText("Dead")).toHaveCount(4);
  await expect(gm.card.getByText("Dies").filter({ visible: true })).toHaveCount(4);
  await expectShort();
});
