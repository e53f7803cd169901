/** Nothing is lost, and an action happens once. */
import { cardOf, dialogOf, sheetOf } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { leave, testOf } from "./support/playing.js";
import { testIn, WITH_GOODS } from "./support/skirmish.js";

testIn(
  WITH_GOODS,
  "with no GM online, the stash takes money only while one player is there",
  async ({ gm, player, join }) => {
    await gm.run(async () => {
      await Actor.create({ ...bench.hero().toObject(), name: "Ally", ownership: bench.ownedBy("Player 2") });
      await Actor.create({
        name: "Stash",
        type: bench.kinds.container,
        system: { isStash: true },
        ownership: { default: 3 },
      });
    });
    const other = await join("player2", { lag: 5 });
    await leave(gm);
    const put = ([name, amount]) =>
      bench.refusal(
        bench.api.transfer(bench.actor(name), bench.actor("Stash"), { counts: { [bench.kinds.money]: amount } }),
      );
    const purses = () => ["Hero", "Ally", "Stash"].map((name) => bench.actor(name).system[bench.kinds.money]);
    const answers = await Promise.all([player.run(put, ["Hero", 100]), other.run(put, ["Ally", 70])]);
    expect(answers).toEqual(["Player 2", "Player 1"].map((name) => said(`${name} is online and can change Stash too`)));
    expect(await player.run(purses)).toEqual([500, 500, 0]);
    await leave(other);
    await player.run(put, ["Hero", 100]);
    expect(await player.run(purses)).toEqual([400, 500, 100]);
  },
);

test.for(["award 200 gold", "damage 3 fire"])("a double click on [[/%s]] acts once", async (text, { gm }) => {
  const cards = await gm.run(async (link) => {
    const { pattern, enricher, onRender } = CONFIG.TextEditor.enrichers[0];
    const element = document.createElement("span");
    element.append(await enricher([...`[[/${link}]]`.matchAll(pattern)][0], {}));
    onRender(element);
    const click = (detail) => element.querySelector("a").onclick({ detail, shiftKey: true, preventDefault() {} });
    const posted = [game.messages.size];
    // The second click comes before the answer to the first, and then after it.
    for (const between of [() => {}, bench.idle]) {
      click(1);
      await between();
      click(2);
      await bench.idle();
      posted.push(game.messages.size);
    }
    return posted.map((count) => count - posted[0]);
  }, text);
  expect(cards).toEqual([0, 1, 2]);
});

testIn(WITH_GOODS, "a GM and a player who both confirm level 2 take it once", async ({ gm, player }) => {
  const isTerra = await gm.run(async () => {
    if (bench.kinds.money === "shells") await bench.hero().update({ "system.shells": 100_000 });
    else await bench.tm.create(bench.hero()).then(() => bench.tm.awardLevel(bench.hero()));
    return bench.kinds.money === "gold";
  });
  for (const tab of [gm, player]) {
    await (await sheetOf(tab, "Hero", isTerra ? undefined : "Town")).press("Level up");
    while ((await dialogOf(tab).buttons()).includes("Next")) await tab.confirm();
    if (isTerra) await tab.fill({ "Give up what is left": true });
  }
  await Promise.all([player.confirm(), gm.confirm()]);
  expect(await gm.run(() => bench.hero().system.level)).toBe(2);
  expect([gm, player].flatMap((tab) => [tab.notice, tab.dialog?.view.problem])).toContainEqual(
    said("is now at level 2"),
  );
});

test.for([
  ["terraMagia", "character", "Mira Quickvine"],
  ["magitech", "magitechCharacter", "Dax Morrow"],
])(
  "%s: after a built character is undone, its choices are kept and a ready-made one has full health",
  async ([gameId, type, name], { open }) => {
    const gm = await open(worldOf(gameId)).join("gm");
    const actor = await gm.run((one) => Actor.create({ name: "Blank", type: one }), type);
    const sheet = await sheetOf(gm, actor.uuid);
    const toLastStep = async () => {
      await sheet.press("Build a character");
      while ((await dialogOf(gm).buttons()).includes("Next")) await gm.confirm();
    };
    await toLastStep();
    await gm.fill({ Name: "Nia" });
    await gm.confirm();
    expect(actor.name).toBe("Nia");
    await cardOf(gm).press("Undo");
    await toLastStep();
    expect(await dialogOf(gm).value("Name")).toBe("Nia");
    await gm.dialog.close();
    await sheet.press("Take a ready-made one");
    await dialogOf(gm).press(new RegExp(`^${name}`));
    await gm.confirm();
    expect([actor.name, actor.system.hp.value]).toEqual([name, actor.system.hp.max]);
  },
);

test("a scene's link takes the exact name, and does not guess between two near ones", async ({ gm }) => {
  const told = await gm.run(async () => {
    for (const name of ["Level 1-1", "Level 11"]) await Scene.create({ name });
    const active = [];
    for (const name of ["Level 11", "Level 1-1"]) {
      (await bench.link(`scene ${name}`))();
      await bench.idle();
      active.push(game.scenes.active.name);
    }
    return [active, await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/scene Level 1.1]]")];
  });
  expect(told).toEqual([["Level 11", "Level 1-1"], said("More than one scene")]);
});

testOf("terrin")("a fate point that is given back after a session's refresh is not one more", async ({ gm }) => {
  const told = await gm.run(async () => {
    const maren = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    const refresh = maren.system.refresh.total;
    const after = [];
    for (const fate of [refresh, refresh + 2]) {
      await maren.update({ "system.fate": fate });
      await bench.terrin.startScene();
      const spend = await bench.terrin.declare(maren, "A rope hangs here");
      await bench.terrin.end("session");
      await bench.api.undo(spend);
      after.push(maren.system.fate - refresh);
    }
    return after;
  });
  expect(told).toEqual([0, 2]);
});

testIn(["titanMage"], "a move is paid for once by a player who has two tabs open", async ({ gm, player, join }) => {
  await join("player1");
  await gm.run(() => bench.begin());
  await player.run(() =>
    bench
      .tokens("Hero")[0]
      .move(bench.space(13, 10), { method: "dragging" })
      .then(() => {}),
  );
  expect(await gm.run(() => bench.hero().system.turn.history.length)).toBe(1);
});
