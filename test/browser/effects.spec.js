import { Editor } from "./support/editor.js";
import { expect, press, SHIFT, test } from "./support/table.js";

const effectsOn = (name) => bench.actor(name).itemTypes.effect.map(({ name, system }) => `${name} ${system.severity}`);

/** Makes a document with the sidebar's button, and resolves to its open sheet. */
async function create(gm, tab, name, type) {
  await press(await gm.sidebar(tab), `Create ${tab.slice(0, -1)}`);
  await gm.fill(
    { Name: name, Type: type },
    gm.page.locator(".application", { has: gm.page.locator("select[name=type]") }),
  );
  await gm.page.keyboard.press("Enter");
  return gm.page.locator(".tm-sheet").last();
}

/** Types into a sheet, whose fields save as they are left. */
async function fillIn(gm, sheet, answers) {
  const stored = () => JSON.stringify([game.data.items, game.data.actors]);
  for (const [label, value] of Object.entries(answers)) {
    const before = await gm.run(stored);
    await gm.fill({ [label]: value }, sheet);
    await gm.run(() => document.activeElement.blur());
    await gm.sees(stored).not.toBe(before);
  }
}

async function nextTurn(gm, name) {
  const tracker = await gm.sidebar("Combat");
  await press(tracker, "Next turn");
  await expect(tracker.locator("li.active")).toContainText(name);
  await gm.sidebar("Chat");
}

test("a GM makes a condition and a boss whose bite gives it, and a player sees it tick and shakes it off", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
  test.slow();
  const player = await join("player1");
  const venom = await create(gm, "Items", "Envenomed", "Effect");
  const editor = new Editor(venom);
  await editor.add("My rolls have");
  await editor.word("advantage", "disadvantage");
  await editor.more("with one stat");
  await editor.add("As each turn starts");
  await editor.word("1d4", "2");
  await editor.add("Stamina 15 ends it");
  editor.take(/^Lasts|^Until/);
  await editor.word("until it is ended", "round");
  await editor.word("1", "5");
  expect(await editor.sentences()).toEqual([
    "Lasts 5 rounds.",
    "Stamina 15 ends it.",
    "My rolls have 1 disadvantage with Power.",
    "As each turn starts, 2 damage.",
  ]);
  await gm.closeAll();

  const boss = await create(gm, "Actors", "Vault Wyrm", "NPC");
  await fillIn(gm, boss, { Swiftness: 30, Size: "Large", "Extra major actions": 1 });
  await press(boss, "Inventory");
  await press(boss, "Add: Weapon");
  const bite = gm.page.locator(".tm-item-sheet");
  await fillIn(gm, bite, { Name: "Bite", Damage: "1d1 + 1d1[fire]", "Damage type": "Stabbing" });
  await new Editor(bite).add("Gives Blinded");
  await fillIn(gm, bite, { Effect: "Envenomed" });
  await gm.closeAll();
  await press(await gm.sidebar("Actors"), "Place a token of Vault Wyrm");
  await gm.select("Vault Wyrm (1)");
  await gm.select("Kaede", SHIFT);
  const tracker = await gm.sidebar("Combat");
  await press(tracker, "Add selected");
  await gm.dice("d20:20,20");
  await press(tracker, "Roll all");
  await press(tracker, "Begin combat");
  await gm.sidebar("Chat");

  await gm.target("Kaede");
  await gm.onToken("Vault Wyrm (1)", "Open Vault Wyrm (1)");
  await press(gm.page.locator(".tm-actor-sheet"), "Play");
  await gm.dice("d20:20");
  await press(gm.page.locator(".tm-actor-sheet"), /^Bite/, SHIFT);
  await gm.closeAll();
  await expect(player.card).toContainText(/Envenomed.*1 Stabbing.*1 Fire/s);
  await press(player.card, "Apply");
  await expect(player.token("Kaede").getByAltText("Envenomed")).toBeVisible();
  const sheet = await player.sheet("Kaede");
  await expect(sheet.locator(".tm-trouble")).toContainText("5 rounds left");
  const vp = () => bench.actor("Kaede").system.vp.value;

  await nextTurn(gm, "Kaede");
  await player.sees(vp).toBe(10);
  await nextTurn(gm, "Vault Wyrm");
  await player.dice("d20:20");
  await press(player.card, "Shake off Envenomed", SHIFT);
  await expect(player.card).toContainText("Envenomed ends");
  await expect(player.token("Kaede").getByAltText("Envenomed")).toBeHidden();
});

test("a journal's link springs a trap on the party by a click, and only the GM sees why another is broken", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const content = "<p>[[/damage 2d6 fire dodge 15 half burning 2]] [[/effect soggy]]</p>";
  await gm.run(
    (text) =>
      JournalEntry.create({
        name: "Vault",
        ownership: { default: 2 },
        pages: [{ name: "Hall", text: { content: text } }],
      }),
    content,
  );
  const open = async (seat) => {
    await press(await seat.sidebar("Journal"), "Vault");
    await seat.sidebar("Chat");
    return seat.page.locator(".tm-journal");
  };
  const [journal, handout] = [await open(gm), await open(player)];
  await expect(journal).toContainText('There is no effect called "soggy"');
  await expect(handout).toContainText("[[/effect soggy]]");
  await expect(handout).not.toContainText("There is no effect");

  await press(journal, "2d6 Fire, Burning 2, Dodge 15 for half");
  await expect(player.card.locator(".tm-target")).toHaveCount(4);
});

test("an effect is dropped on a sheet and on a token, and a status is chosen from the token's menu", async ({ gm }) => {
  const uuid = await gm.run(
    async () =>
      (await Item.create({ name: "Might", type: "effect", system: { duration: { value: 3, unit: "rounds" } } })).uuid,
  );
  await gm.drop(uuid, await gm.sheet("Ilse"));
  await expect(gm.token("Ilse").getByAltText("Might")).toBeVisible();
  await gm.closeAll();
  await gm.drop(uuid, gm.token("Kaede"));
  await gm.sees(effectsOn, "Kaede").toEqual(["Might 1"]);
  await gm.onToken("Ilse", "Statuses of Ilse");
  await press(gm.page.locator("#context-menu"), "Stunned");
  await expect(gm.token("Ilse").getByAltText("Stunned")).toBeVisible();
});
