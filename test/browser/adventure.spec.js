import { expect, press, test } from "./support/table.js";

test("the welcome card opens the adventure's journal, whose link takes everyone to a scene", async ({ gm, join }) => {
  const player = await join("player1");
  await press(gm.card, "Import the starter adventure");
  const journal = gm.page.locator(".tm-journal");
  await journal.getByText("2. The Dig", { exact: true }).first().click();
  await journal.getByRole("button", { name: "Bring the party to the Dig" }).dblclick();
  await gm.run(() => bench.idle());
  await player.sees(() => [canvas.scene.name, canvas.scene.tokens.size]).toEqual(["2. The Dig", 9]);
  expect(await player.page.locator("#board").innerHTML()).toContain("maps/the-dig.svg");
});
