/** What only a page can show of Foundry's defaults: names and pictures on the map, files, and a detached window. */
import { readFile } from "node:fs/promises";
import { expect, press, test } from "./support/table.js";

test("a token shows its name when pointed at, and only an unlocked picture turns with a move", async ({ gm, join }) => {
  await gm.run(() => bench.tokens("Tarun")[0].update({ displayName: 0, lockRotation: false }).then(Boolean));
  const player = await join("player1");
  const nameOn = (name) => player.token(name).locator(".nameplate");
  await expect(nameOn("Goblin")).toBeHidden();
  await player.token("Goblin").hover();
  await expect(nameOn("Goblin")).toBeVisible();
  await player.token("Tarun").hover();
  await expect(nameOn("Tarun")).toBeHidden();

  for (const name of ["Kaede", "Tarun"]) await player.drag(name, 2, 0);
  await gm.sees(() => ["Kaede", "Tarun"].map((name) => bench.tokens(name)[0].rotation)).toEqual([270, 270]);
  await expect(player.token("Kaede").locator(".face img")).toHaveCSS("rotate", "0deg");
  await expect(player.token("Tarun").locator(".face img")).toHaveCSS("rotate", "270deg");
});

test("a detached sheet shows tooltips in its own window, and its actor can be exported and imported", async ({
  gm,
}) => {
  await gm.sheet("Kaede");
  const [opened] = await Promise.all([
    gm.page.waitForEvent("popup"),
    gm.run(() => bench.actor("Kaede").sheet.detachWindow().then(Boolean)),
  ]);
  await opened
    .getByRole("button", { name: /^Arc Blade/ })
    .first()
    .hover();
  await expect(opened.getByRole("tooltip")).toContainText("Arc Blade");
  await opened.close();

  const actors = await gm.sidebar("Actors");
  const entry = (name) => actors.getByRole("button", { name, exact: true });
  const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.menu(entry("Kaede"), "Export Data")]);
  const file = await download.path();
  expect(JSON.parse(await readFile(file, "utf8"))).not.toHaveProperty("ownership");
  await gm.menu(entry("Goblin"), "Import Data");
  await gm.page.getByLabel("File").setInputFiles(file);
  await press(gm.page, "Import Data");
  await gm
    .sees(() =>
      game.actors
        .filter(({ name }) => name === "Kaede")
        .map(({ type, hasPlayerOwner }) => [type, hasPlayerOwner])
        .sort(),
    )
    .toEqual([
      ["character", false],
      ["character", true],
    ]);
});
