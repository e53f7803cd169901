import { expect, press, test } from "./support/table.js";

/** Where a point of the scene, in spaces, is on the screen. */
async function onScreen({ page }, column, row) {
  const { x, y, width } = await page.locator("#scene .ground").boundingBox();
  return [x + (column * width) / 24, y + (row * width) / 24];
}

async function draw(gm, kind, from, to) {
  await press(gm.page.locator("#map-tools"), "Walls");
  await press(gm.page.locator("#context-menu"), `Draw a ${kind}`);
  await gm.page.mouse.move(...(await onScreen(gm, ...from)));
  await gm.page.mouse.down();
  await gm.page.mouse.move(...(await onScreen(gm, ...to)));
  await gm.page.mouse.up();
}

test("a GM lays walls and doors, and a player is stopped by a door until they open it", async ({ gm, join }) => {
  const player = await join("player1");
  const before = await gm.run(() => canvas.scene.walls.size);
  const count = (seat, selector) => expect(seat.page.locator(selector));
  await draw(gm, "wall", [6, 3], [6, 5]);
  await draw(gm, "door", [6, 5], [6, 6]);
  await draw(gm, "secret door", [6, 6], [6, 8]);
  await count(player, ".walls .wall").toHaveCount(before + 3);
  // The two tents have doors too.
  await count(gm, ".door-control").toHaveCount(4);
  await count(player, ".door-control").toHaveCount(3);
  await count(player, ".wall.door").toHaveCount(3);

  await player.drag("Kaede", 5, 0);
  await gm.sees(() => bench.tokens("Kaede")[0].x).toBe(549);
  await player.page.getByRole("button", { name: "Open the door" }).last().click();
  await count(gm, ".wall.door.open").toHaveCount(1);
  await player.onToken("Kaede", "Kaede", { key: "ArrowRight" });
  await gm.sees(() => bench.tokens("Kaede")[0].x).toBe(600);

  await gm.menu(gm.page.getByRole("button", { name: "Close the door" }), "Lock");
  await player.page.getByRole("button", { name: "Locked door" }).click();
  await expect(player.notice).toHaveText("The door is locked.");
  await gm.menu(gm.page.getByRole("button", { name: "Open the secret door" }), "Delete this secret door");
  await count(player, ".walls .wall").toHaveCount(before + 2);
});
