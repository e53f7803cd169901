/** A button acts once, and is gone when its moment is over or it could do nothing. */
import { spiderFight } from "../support/maps.js";
import { cardWith, logOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { move, target, testOf } from "./support/playing.js";
import { testIn, WITH_EFFECTS } from "./support/skirmish.js";

const CLOSED = said("That card has closed");

testIn(
  WITH_EFFECTS,
  "an open hit outlasts its turn with a warning, and closes with its fight",
  async ({ gm, player }) => {
    await gm.run(async () => {
      await bench.begin();
      bench.card = await bench.strike(bench.foe(), bench.hero());
      await game.combat.nextTurn();
    });
    expect(gm.notice).toMatch(/Still open in the chat: Strike \(Hero\)/);
    const card = await cardWith(player, "Apply");
    await gm.run(() => game.combat.delete());
    expect(await logOf(gm)).toMatch(/Left open.*Strike \(Hero\)/);
    expect(await logOf(player)).not.toMatch("Left open");
    expect(await card.buttons()).not.toContain("Apply");
    expect(await card.text()).toMatch("closed before it was settled");
    expect(await gm.run(() => bench.refusal(bench.api.press(bench.card, "apply")))).toEqual(CLOSED);
  },
);

testIn(
  WITH_EFFECTS,
  "an open hit closes after half an hour, and opens again when the clock goes back",
  async ({ gm }) => {
    const told = await gm.run(async () => {
      const cards = [await bench.strike(bench.foe(), bench.hero()), await bench.strike(bench.foe(), bench.hero())];
      const applyAfter = async (seconds, card) => {
        await game.time.advance(seconds).then(bench.idle);
        return bench.refusal(bench.api.press(card, "apply"));
      };
      return [await applyAfter(1799, cards[0]), await applyAfter(1, cards[1]), await applyAfter(-1, cards[1])];
    });
    expect(told).toEqual(["done", CLOSED, "done"]);
  },
);

testIn(["terraMagia", "titanMage"], "undoing the week that closed a card opens it again", async ({ gm }) => {
  const told = await gm.run(async () => {
    const card = await bench.strike(bench.foe(), bench.hero());
    const week = await (bench.rules.passTime?.({ days: 7 }) ?? bench.rules.recover([bench.hero()]));
    await bench.idle();
    const late = await bench.refusal(bench.api.press(card, "apply"));
    await bench.api.undo(week);
    return [late, await bench.refusal(bench.api.press(card, "apply"))];
  });
  expect(told).toEqual([CLOSED, "done"]);
});

test("Y applies an older hit when the newest card is a miss, on which damage cannot be rerolled", async ({ gm }) => {
  const told = await gm.run(async () => {
    const [goblin] = bench.tokens("Goblin");
    await bench.tm.awardTokens(bench.actor("Kaede"), 5);
    await goblin.actor.update({ "system.ar.natural": 0, "system.hp.base": 50 });
    const rerolls = [];
    for (const dice of ["d20:20 d8:1", "d20:1 d4:1,1,1"]) {
      bench.dice(dice);
      const attack = await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: [goblin] });
      rerolls.push([attack[0].result, (await bench.buttonsOn(attack.card)).includes("rerollDamage")]);
    }
    const refusal = await bench.refusal(bench.api.press(bench.last, "rerollDamage"));
    game.keybindings.actions.get("terra-magia.apply").onDown();
    await bench.idle();
    return [rerolls, refusal, goblin.actor.system.vp.value];
  });
  expect(told).toEqual([
    [
      ["hit", true],
      ["miss", false],
    ],
    said("hits nobody"),
    0,
  ]);
});

testOf("titanMage", spiderFight)("a Free attack is taken once", async ({ gm, join }) => {
  const player = await join("player1");
  await move(player, "Wren", 5, 2);
  await target(player, "Wolf Spider");
  await (await sheetOf(player, "Wren")).press(/^Engage/, SHIFT);
  for (let turn = 0; turn < 2; turn++) await gm.run(() => game.combat.nextTurn());
  await move(gm, "Wolf Spider", 1, 0);
  const [card, gmsCard] = [await cardWith(player, "Free attack"), await cardWith(gm, "Free attack")];
  await gmsCard.press("Free attack");
  const button = await card.named("button", "Free attack");
  const attacks = () => game.messages.filter(({ type }) => type === "titanDeed").length;
  const before = await gm.run(attacks);
  for (let press = 0; press < 3; press++) {
    card.click(button, SHIFT);
    await gm.table.quiet();
  }
  expect(player.notice).toMatch("That chance has been taken");
  expect(await card.buttons()).not.toContain("Free attack");
  if (!gm.dialog.view.problem) await gm.confirm();
  expect(await gm.run(attacks)).toBe(before + 1);
});

testOf("titanMage", spiderFight)("Feint Strike follows the card's present target", async ({ gm }) => {
  await move(gm, "Wren", 5, 2);
  await move(gm, "Sly", 5, -1);
  const offers = await gm.run(async () => {
    const lone = await bench.place(bench.actor("Wolf Spider"), bench.space(6, 6));
    bench.dice("d4:2,1 d20:20");
    const card = await bench.titan.attack(bench.item("Sly", "Short Sword"), {
      targets: bench.tokens("Wolf Spider")[0],
    });
    await bench.tokens("Wren")[0].update(bench.space(9, 4));
    const isOffered = async () => (await bench.buttonsOn(card)).includes("feintStrike");
    const flanked = await isOffered();
    bench.target(lone);
    await bench.api.press(card, "remove", 0);
    await bench.api.press(card, "addTargets");
    return [flanked, await isOffered()];
  });
  expect(offers).toEqual([true, false]);
});

testOf("magitech")("no Luck is taken for a reroll once the only target has avoided the attack", async ({ gm }) => {
  const told = await gm.run(async () => {
    const sable = await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
    const raider = await bench.enter("magitech-examples", "Void Raider");
    await sable.update({ "system.luck": 3 });
    bench.dice("d6:6,6,6,6,6,6");
    const card = await bench.magitech.use(bench.item(raider, "Boarding Axe"), { targets: [sable] });
    const offered = (await bench.buttonsOn(card)).includes("force");
    await bench.api.press(card, "avoid");
    return [offered, await bench.refusal(bench.api.press(card, "force")), sable.system.luck];
  });
  expect(told).toEqual([true, said("hits nobody"), 2]);
});

testOf("terrin")("open cards close with their scene, and open again when its end is undone", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, api, refusal } = bench;
    const maren = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    const foe = await bench.enter("terrin-examples", "Dock Cutthroat");
    await terrin.startScene();
    const presses = [
      [
        await terrin.roll(maren, { skill: "lore", action: "advantage", aspect: "Mist", modifier: 9, difficulty: 0 }),
        "resolve",
      ],
      [await terrin.roll(foe, { skill: "lore", action: "attack", target: maren, modifier: 5 }), "defend"],
      [await terrin.compel(maren, { aspect: "Owes Every Captain a Favor" }), "accept"],
    ];
    const pressAll = async () => {
      const answers = [];
      for (const press of presses) answers.push(await refusal(api.press(...press)));
      return answers;
    };
    const end = await terrin.end("scene");
    await bench.idle();
    const late = await pressAll();
    await api.undo(end);
    return [late, await pressAll()];
  });
  expect(told).toEqual([Array(3).fill(CLOSED), Array(3).fill("done")]);
  expect(await logOf(gm)).toMatch("Left open");
});
