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

for (const core of [13, 14])
  test(`v${core}: old data is migrated on load and saved only on request, and invalid data is set aside`, async ({
    join,
    context,
    errors,
  }) => {
    // A module that renames `coins` to `gold`, and lets `vp.left` stand for `vp.value`.
    await context.addInitScript(() => {
      const listen = (Hooks) =>
        Hooks.on("i18nInit", () => {
          for (const Model of Object.values(CONFIG.Actor.dataModels))
            Model.migrateData = ({ coins, ...system }) => {
              if (system.vp?.left) system.vp.value = system.vp.left;
              return coins === undefined ? system : { ...system, gold: coins };
            };
        });
      let hooks;
      Object.defineProperty(window, "Hooks", {
        get: () => hooks,
        set(value) {
          listen((hooks = value));
        },
      });
    });
    const gm = await join("gm", `core=${core}`);
    const named = (list, wanted) => list.find(({ name }) => name === wanted);
    const world = await gm.dump();
    const [kaede, ilse] = ["Kaede", "Ilse"].map((name) => named(world.actors, name));
    kaede.system.coins = 7;
    kaede.items[0].type = "unheardOf";
    ilse.system.life = { state: "plenty" };
    named(world.scenes[0].tokens, "Goblin").delta = { system: { vp: { left: 2 } } };
    await gm.restore(world);
    expect(errors.splice(0).sort()).toEqual([
      expect.stringContaining(`Failed to initialize Actor [${ilse._id}]: system.life.state`),
      expect.stringContaining(`Failed to initialize Item [${kaede.items[0]._id}] in Actor [${kaede._id}]`),
    ]);
    expect(
      await gm.run(() => [
        bench.actor("Kaede").system.gold,
        bench.tokens("Goblin")[0].actor.system.vp.value,
        [...game.actors.invalidDocumentIds, ...bench.actor("Kaede").items.invalidDocumentIds],
      ]),
    ).toEqual([7, 2, [ilse._id, kaede.items[0]._id]]);
    expect(named((await gm.dump()).actors, "Kaede").system.coins).toBe(7);
    expect(named((await gm.dump()).actors, "Ilse")).toEqual(ilse);
    expect(
      await gm.run(
        ([actorId, itemId]) => {
          const [actor, item] = [game.actors.getInvalid(actorId), bench.actor("Kaede").items.getInvalid(itemId)];
          return [actor.name, actor.items.size, actor.toObject().system.life.state, item.type, item.parent.name];
        },
        [ilse._id, kaede.items[0]._id],
      ),
    ).toEqual(["Ilse", ilse.items.length, "plenty", "unheardOf", "Kaede"]);

    await gm.run(async (id) => {
      const actor = bench.actor("Kaede");
      const { system } = actor.toObject();
      if (game.release.generation < 14) await actor.update({ system }, { diff: false, recursive: false });
      else await actor.update({ system: globalThis._replace(system) }, { diff: false });
      await bench.actor("Tarun").update({ "system.coins": 9 });
      await game.actors.getInvalid(id).update({ "system.gold": 3, "system.life.state": "alive" }, { diff: false });
    }, ilse._id);
    const { actors } = await gm.dump();
    const saved = ["Kaede", "Tarun", "Ilse"].map((name) => named(actors, name).system);
    expect(saved.map(({ gold, coins }) => coins ?? `${gold} gold`)).toEqual(["7 gold", "9 gold", "3 gold"]);
    expect(await gm.run(() => [bench.actor("Ilse").system.gold, game.actors.invalidDocumentIds.size])).toEqual([3, 0]);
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

test("a stored world opens in a narrow window, where the clock passes its options on and dice can be forced", async ({
  context,
}) => {
  const stored = JSON.parse(await readFile(new URL("../worlds/format-1.json", import.meta.url), "utf8"));
  const gm = await Seat.join(context, await serve({ system: DIST, port: 0, stored: checkedWorld(stored) }), "gm");
  expect(await gm.run(() => game.actors.map(({ id }) => id))).toEqual(stored.actors.map(({ _id }) => _id));
  await gm.page.setViewportSize({ width: 1024, height: 700 });
  for (const part of ["#top > :last-child", "#hotbar > :last-child", "#sidebar", "#chat form"])
    await expect(gm.page.locator(part)).toBeInViewport({ ratio: 1 });

  const heard = await gm.run(async () => {
    const calls = [];
    Hooks.on("updateWorldTime", (time, delta, { reason }, userId) =>
      calls.push([delta, reason, userId === game.userId]),
    );
    await game.time.advance(60, { reason: "wait" });
    await game.time.advance(-60, { reason: "undo" });
    return calls;
  });
  expect(heard).toEqual([
    [60, "wait", true],
    [-60, "undo", true],
  ]);
  const total = async (options) => (await new Roll("2d6 + 4df + 1").evaluate(options)).total;
  expect([await gm.run(total, { minimize: true }), await gm.run(total, { maximize: true })]).toEqual([-1, 17]);
});
