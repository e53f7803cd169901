import { readFile } from "node:fs/promises";
import { checkedWorld } from "../../sandbox/common/stored.js";
import { serve } from "../../sandbox/serve.js";
import { DIST } from "../../tools/paths.js";
import { expect, press, Seat, test } from "./support/table.js";

test("a slow tab's comings and goings are heard in order with its writes, and what it had not sent dies with it", async ({
  gm,
  join,
}) => {
  await gm.run(() => {
    bench.heard = [];
    Hooks.on("userConnected", (user, connected) => bench.heard.push([user.name, connected, user.active]));
    Hooks.on("createChatMessage", ({ content }) => bench.heard.push(content));
  });
  const slow = await join("player1", "lag=400");
  await expect(slow.page.getByRole("link", { name: "Player 2" })).toHaveAttribute("href", "?user=player2&lag=400");
  const took = await slow.run(async () => {
    const start = performance.now();
    await Promise.all(["one", "two"].map((content) => ChatMessage.create({ content })));
    return performance.now() - start;
  });
  expect(took).toBeGreaterThan(790);
  await Promise.all([
    slow.page.waitForEvent("close"),
    slow.run(() => {
      void ChatMessage.create({ content: "lost" });
      setTimeout(() => close(), 20);
    }),
  ]);
  await gm.sees(() => bench.heard).toEqual([["Player 1", true, true], "one", "two", ["Player 1", false, false]]);
});

test("a GM keeps scenes, tokens, copies and a compendium, and they survive being stored", async ({ gm, join }) => {
  const player = await join("player1");
  const menu = gm.page.locator("#context-menu");
  const dialog = gm.page.getByRole("dialog");
  const answer = async (title, answers) => {
    await gm.fill(answers, dialog);
    await press(dialog, title);
  };
  await gm.run(() => bench.fight(...["Kaede", "Goblin", "Ilse"].map((name) => bench.tokens(name)[0])));
  await gm.run(() => game.combat.update({ turn: 2 }).then(() => {}));
  await press(await gm.sidebar("Scenes"), "Create Scene");
  await answer("Create Scene", { Name: "Cellar" });
  await gm.onToken("Tarun", "Manage Tarun");
  await press(menu, "Hide");
  await expect(player.token("Tarun")).toHaveCount(0);
  await gm.onToken("Goblin", "Manage Goblin");
  await press(menu, "Move to Cellar");
  await gm.sees(() => [game.combat.turns.length, game.combat.combatant?.name]).toEqual([2, "Ilse"]);
  await press(gm.page, "Activate Cellar");
  await expect(player.page.locator(".token")).toHaveText(["Goblin"]);
  await gm
    .sees(() =>
      [game.scenes.filter(({ active }) => active), [game.scenes.get(game.users.getName("Player 1").viewedScene)]]
        .flat()
        .map(({ name }) => name),
    )
    .toEqual(["Cellar", "Cellar"]);

  const actors = await gm.sidebar("Actors");
  await gm.menu(actors.getByText("Goblin"), "Duplicate");
  await gm.menu(actors.getByText("Goblin (Copy)"), "Configure Ownership");
  await answer("Configure Ownership", { "Player 1": "Owner" });
  await player
    .sees(() => [bench.actor("Goblin (Copy)").isOwner, bench.actor("Goblin (Copy)")._stats.duplicateSource])
    .toEqual([true, "Actor.goblin0000000000"]);

  await press(actors, "Place a token of Kaede");
  await expect(player.token("Kaede")).toBeVisible();

  await press(await gm.sidebar("Compendiums"), "Create Compendium");
  await answer("Create Compendium", { Name: "Old Friends", Type: "Actor" });
  await gm.sees(() => game.packs.get("world.old-friends")?.metadata.packageType).toBe("world");
  const uuid = await gm.run(async () => {
    const pack = game.packs.get("world.old-friends");
    const [item] = (await pack.importDocument(bench.actor("Kaede"))).items;
    await item.update({ name: "Heirloom" });
    await pack.configure({ locked: true });
    return item.uuid;
  });
  const rename = (id) => fromUuid(id).then((item) => bench.refusal(item.update({ name: "Junk" })));
  expect(await gm.run(rename, uuid)).toContain("locked compendium");
  await gm.restore(await gm.dump());
  expect(await gm.run(async (id) => (await fromUuid(id)).name, uuid)).toBe("Heirloom");
});

test("Foundry's habits: a collapsed sidebar, revealing and exporting, hotkeys, and an editor that is moved", async ({
  gm,
  join,
}) => {
  const player = await join("player1", "sidebar=collapsed");
  const { page } = player;
  await player.run(() => ChatMessage.create({ content: "<p>Psst</p>", whisper: [game.userId] }).then(() => {}));
  await gm.run(() => ChatMessage.create({ content: "Ahoy" }).then(() => {}));
  await expect(page.locator("#chat-notifications li")).toContainText(["Psst", "Ahoy"]);
  await expect(gm.page.getByText("Psst", { exact: true })).toHaveCount(0);
  const log = await player.sidebar("Chat");
  await player.menu(log.getByText("Psst"), "Reveal to Everyone");
  await expect(gm.cards).toContainText(["Psst", "Ahoy"]);
  await gm.menu(gm.page.getByText("Ahoy"), "Make Private");
  await expect(page.getByText("Ahoy")).toHaveCount(0);
  const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm.page, "Export Chat Log")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/Player 1\nPsst\n-+\n.*Gamemaster\nAhoy$/);

  await player.run(() => {
    const form = Object.assign(document.createElement("form"), { id: "trial" });
    form.innerHTML = '<prose-mirror toggled value="saved">saved</prose-mirror>';
    document.querySelector("#hint").append(form);
  });
  const editor = page.locator("#trial prose-mirror");
  await press(editor, "Edit");
  await page.keyboard.type("unsaved");
  await editor.evaluate((element) => element.parentElement.append(element));
  await expect(editor.locator(".editor-content")).toHaveText("saved");
  const targeted = async () => {
    await player.token("Goblin").hover();
    await page.keyboard.press("t");
    return player.run(() => game.user.targets.size);
  };
  await editor.getByRole("button").focus();
  expect(await targeted()).toBe(0);
  await editor.getByRole("button").blur();
  expect(await targeted()).toBe(1);
});

test("the sandbox as it is published opens a stored world, in a narrow window", async ({ context }) => {
  const stored = JSON.parse(await readFile(new URL("../worlds/format-1.json", import.meta.url), "utf8"));
  const gm = await Seat.join(context, await serve({ system: DIST, port: 0, stored: checkedWorld(stored) }), "gm");
  expect(await gm.run(() => game.actors.map(({ id }) => id))).toEqual(stored.actors.map(({ _id }) => _id));
  await gm.page.setViewportSize({ width: 1024, height: 700 });
  for (const part of ["#top > :last-child", "#hotbar > :last-child", "#sidebar", "#chat form"])
    await expect(gm.page.locator(part)).toBeInViewport({ ratio: 1 });
});
