/** What Dice So Nice, Babele, Item Piles and a HUD are told. */
import { expect, test } from "./support/fixtures.js";

test("with Dice So Nice each roll shows once, and its consequences wait for it and keep a change made meanwhile", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const actor = bench.actor("Ilse");
    const shown = [];
    game.dice3d = {
      async showForRoll({ formula }) {
        shown.push([formula, actor.system.materials.average]);
        await actor.update({ "system.materials.average": 110 });
      },
    };
    Hooks.on(
      "createChatMessage",
      (card) => card.getFlag("dice-so-nice", "skip") || shown.push(...card.rolls.map(({ formula }) => [formula])),
    );
    bench.dice("d20:10 d4:1 d20:5");
    await bench.tm.salvage(bench.item(actor, "Field Kit"));
    await bench.tm.check(actor, { stat: "power" });
    return [shown, actor.system.materials.average];
  });
  expect(told).toEqual([[["1d20 + 6 + 1d4", 100], ["1d20 + 2"]], 140]);
});

test("Babele and Item Piles are told paths that exist, and a HUD can list and use an actor's shortcuts", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const { getProperty } = foundry.utils;
    const [actor, blade] = [bench.actor("Kaede"), bench.item("Kaede", "Arc Blade")];
    let mapping, profile;
    Hooks.callAll("babele.init", { registerMapping: (given) => (mapping = given) });
    game.itempiles = { API: { addSystemIntegration: (given) => (profile = given) } };
    Hooks.callAll("item-piles-ready");
    const shortcuts = bench.api.shortcuts(actor);
    await bench.api.useShortcut(
      shortcuts.find(({ name }) => name === "Arc Blade"),
      true,
    );
    return {
      babele: [getProperty(blade, mapping.Item.description), getProperty(actor, mapping.Actor.description)].map(
        (text) => text.startsWith("<p>"),
      ),
      piles: [
        profile.ACTOR_CLASS_TYPE,
        getProperty(blade, profile.ITEM_PRICE_ATTRIBUTE),
        getProperty(actor, profile.CURRENCIES[0].data.path),
        ["spell", "weapon"].map((type) => profile.ITEM_FILTERS[0].filters.split(",").includes(type)),
      ],
      hud: [shortcuts.length, bench.last.type],
    };
  });
  expect(told).toEqual({ babele: [true, true], piles: ["npc", 300, 400, [true, false]], hud: [28, "strike"] });
});
