import { expect, press, test } from "./support/table.js";

const counts = () => [game.actors.size, game.scenes.size, game.journal.size, game.folders.size];

for (const core of [13, 14])
  test(`v${core}: the adventure imports whole, hides itself from players, and overwrites nothing`, async ({ join }) => {
    const [gm, player] = [await join("gm", `core=${core}`), await join("player1", `core=${core}`)];
    await press(gm.card, "Import the starter adventure");
    const journal = gm.page.locator(".tm-journal");
    const turnTo = (name) => journal.getByText(name, { exact: true }).first().click();
    for (const page of [
      "Before you start",
      "1. Ribmarket",
      "3. The Gallery",
      "4. The Heart",
      "5. Home",
      "2. The Dig",
    ]) {
      await turnTo(page);
      await expect(journal.locator(".tm-link").first()).toBeVisible();
      await expect(journal.locator(".tm-broken-link, .broken")).toHaveCount(0);
      await expect(journal).not.toContainText(/\[\[|@UUID/);
    }
    for (let twice = 0; twice < 2; twice++)
      await press(journal, "Bring the party to the Dig").then(() => gm.run(() => bench.idle()));
    await player.sees(() => [canvas.scene.name, canvas.scene.tokens.size]).toEqual(["2. The Dig", 9]);
    expect(await player.page.locator("#board").innerHTML()).toContain("maps/the-dig.svg");
    expect(await player.run(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name))).toEqual([
      "A Notice in Ribmarket",
    ]);

    const whole = await gm.run(counts);
    await gm.run(async () => {
      await bench.actor("Foreman Krake").update({ name: "Forewoman Krake", "system.gold": 1 });
      await bench.tokens("Claim Jumper (1)")[0].delete();
      await game.journal.getName("The Heart Under Kettle Hill").pages.contents[0].update({ "text.content": "Mine" });
      await game.scenes.getName("4. The Heart").delete();
    });
    const kept = () => JSON.stringify([game.actors, game.journal, canvas.scene]);
    const before = await gm.run(kept);
    await press(gm.card, "Import the starter adventure");
    await gm.sees(counts).toEqual(whole);
    expect(await gm.run(kept)).toBe(before);
  });

test("two GMs who follow a scene's link at once, one by a double click, bring the party once", async ({ gm, join }) => {
  await press(gm.card, "Import the starter adventure");
  await gm.sees(() => game.journal.size).toBe(2);
  const seats = [gm, await join("gm2", "lag=30")];
  const links = [];
  for (const seat of seats) {
    await seat.run(() =>
      game.journal
        .getName("The Heart Under Kettle Hill")
        .sheet.render({ force: true })
        .then(() => {}),
    );
    const journal = seat.page.locator(".tm-journal");
    await journal.getByText("2. The Dig", { exact: true }).first().click();
    links.push(journal.getByRole("button", { name: "Bring the party to the Dig" }));
    await links.at(-1).waitFor();
  }
  await Promise.all([links[0].click(), links[1].dblclick()]);
  for (const seat of seats) await seat.sees(() => canvas.scene.name).toBe("2. The Dig");
  for (const seat of seats) await seat.run(() => bench.idle());
  expect(await gm.run(() => canvas.scene.tokens.size)).toBe(9);
});

test("Pim can be saved as the journal says, and takes an injury", async ({ gm }) => {
  await press(gm.card, "Import the starter adventure");
  await gm.sees(() => bench.actor("Pim Tallow")?.statuses.has("dying")).toBe(true);
  const told = await gm.run(async () => {
    const { tm, api } = bench;
    const [pim, ilse] = ["Pim Tallow", "Ilse"].map(bench.actor);
    bench.dice("d20:20");
    await tm.firstAid(ilse, pim);
    const { state } = pim.system.life;
    await game.scenes.getName("3. The Gallery").activate();
    bench.target(...bench.tokens("Pim Tallow"));
    await api.useShortcut({ actor: ilse, item: (await bench.give(ilse, "equipment", "Trauma Patch")).id }, true);
    bench.dice("d8:4");
    await api.press(bench.last, "apply");
    return [state, pim.system.life.state, pim.itemTypes.injury.map(({ name }) => name)];
  });
  expect(told).toEqual(["stable", "alive", ["Damaged Leg"]]);
});
