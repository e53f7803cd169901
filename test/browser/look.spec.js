/** What can be read at a glance, without an edit form and without scrolling. */
import { STAGES } from "../support/stages.js";
import { expect, press, test, type } from "./support/table.js";

const EXAMPLES = {
  terraMagia: ["example-actors", "character"],
  magitech: ["magitech-examples", "magitechCharacter"],
  terrin: ["terrin-examples", "terrinCharacter"],
};

/** Runs in the page. Names each part of a sheet that has more in it than it shows. */
const clipped = (sheet) =>
  [...sheet.querySelectorAll(".tab.active, .tm-rail, .tm-rail input[type=text]")]
    .filter((part) => part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth + 1)
    .map(({ className, name }) => name ?? className);

for (const [gameId, [pack, characterType]] of Object.entries(EXAMPLES))
  test.describe(() => {
    test.use({ game: gameId });

    test(`${gameId}: each example character's Play tab fits 1366×768, and no number is clipped`, async ({ gm }) => {
      const uuids = await gm.run(
        async ([name, type]) => {
          const examples = await game.packs.get(`terra-magia.${name}`).getDocuments({ type });
          const made = await Actor.create(examples.map((actor) => actor.toObject()));
          for (const actor of made.filter(({ system }) => system.spellPool))
            await actor.update({ "system.spellPool": { base: 240, value: 188 } });
          return made.filter((actor) => actor.type === type).map(({ uuid }) => uuid);
        },
        [pack, characterType],
      );
      expect(uuids.length).toBeGreaterThan(0);
      for (const uuid of uuids) {
        const sheet = await gm.sheet(uuid);
        await gm.run(() => document.fonts.ready.then(() => {}));
        expect(await sheet.evaluate(clipped)).toEqual([]);
      }
    });
  });

test("every colour of text has a contrast of 4.5 on every ground, in each game and theme", async ({ gm }) => {
  // Axe cannot judge text on a gradient, so this takes the strongest wash of each tint as a ground too.
  const faint = await gm.run((games) => {
    const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const luminance = (element, colour) => {
      element.style.color = colour;
      paint.fillStyle = getComputedStyle(element).color;
      paint.fillRect(0, 0, 1, 1);
      const linear = [...paint.getImageData(0, 0, 1, 1).data].map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
    };
    const tints = "accent fire water air electricity radiation stabbing slashing crushing pure magic healing harm";
    const pairs = tints.split(" ").flatMap((name) => {
      const tint = `var(--tm-${name})`;
      const wash = `color-mix(in srgb, ${tint} 20%, var(--tm-panel))`;
      return [
        ...["back", "panel", "sunken", "on-accent"].map((ground) => [tint, `var(--tm-${ground})`]),
        ...["text", "soft"].map((ink) => [`var(--tm-${ink})`, wash]),
      ];
    });
    return games.flatMap((gameId) =>
      ["light", "dark"].flatMap((theme) => {
        document.body.insertAdjacentHTML("beforeend", `<p class="theme-${theme} tm-root" data-game="${gameId}"></p>`);
        const probe = document.body.lastElementChild;
        return pairs
          .filter((pair) => {
            const [ink, ground] = pair.map((colour) => luminance(probe, colour));
            return Math.max(ink / ground, ground / ink) < 4.5;
          })
          .map((pair) => [gameId, theme, ...pair].join(" "));
      }),
    );
  }, Object.keys(STAGES));
  expect(faint).toEqual([]);
});

test("a player reads an action, a skill, an injury and a number by pointing or by focus, on any tab", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.give(bench.actor("Zephyrine"), "injuries", "Damaged Torso").then(() => {}));
  const player = await join("player2");
  const sheet = await player.sheet("Zephyrine");
  const tip = player.page.locator("#tooltip .tm-tip");
  await sheet.getByRole("button", { name: /^Flame Burst/ }).hover();
  await expect(tip).toContainText(/Flame Burst.*Deals 2d6 Fire.*Dodge against 15 takes half.*4 m/s);
  await sheet.getByRole("button", { name: /^Stamina/ }).hover();
  await expect(tip).toContainText(/Stamina.*Damaged Torso.*to reach Average/s);
  await press(sheet, "Notes");
  await sheet.getByLabel("HP", { exact: true }).focus();
  await player.page.keyboard.press("Tab");
  await expect(tip).toContainText("Power + Swiftness + 3");
  await player.page.keyboard.press("Escape");
  await expect(tip).toBeHidden();
  await (await player.sheet("Zephyrine")).locator(".tm-statuses").getByText("Damaged Torso").hover();
  await expect(tip).toContainText(/Damaged Torso.*Injury.*Endurance/s);
});

test("an item opens as a card, Edit turns it over, and its sentence follows its fields", async ({ gm }) => {
  const sheet = await gm.sheet(await gm.run(() => bench.item("Zephyrine", "Flame Burst").uuid));
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
  await press(sheet.locator(".tm-head"), "Edit");
  await type(sheet.getByLabel("Damage", { exact: true }), "3d8");
  await press(sheet, "Done");
  await expect(sheet.locator(".tm-sentences")).toContainText("Deals 3d8 Fire");
});

test("a long list is searched and sorted, and a row's menu shows it in chat", async ({ gm, join }) => {
  await gm.run(() => bench.crowd(bench.actor("Kaede"), ["examples"]).then(() => {}));
  const player = await join("player1");
  const sheet = await player.sheet("Kaede", "Inventory");
  const weapons = sheet.locator("[data-node=list-weapon] .tm-item-name b");
  await player.fill({ "Sort by": "Name" }, sheet);
  await expect(weapons).toHaveText(["Arc Blade", "Arc Blade", "Breaching Maul", "Breaching Maul"]);
  await sheet.getByLabel("Search these lists").pressSequentially(" MAUL");
  await expect(sheet.locator(".tm-item-name b")).toHaveText(["Breaching Maul", "Breaching Maul"]);
  await player.menu(weapons.first(), "Show in chat");
  await expect(gm.card).toContainText(/Breaching Maul.*Deals 2d6 Crushing/s);
});
