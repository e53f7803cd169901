/** A group in the tracker, the question about waiting cards, and the card of the fight's end. */
import { expect, press, test } from "./support/table.js";

/** Kaede acts first, and then the three goblins. */
async function beginFight() {
  const goblins = bench.tokens("Goblin");
  for (const [index, token] of goblins.entries()) await token.update({ name: `Goblin (${index + 1})` });
  await TokenDocument.createCombatants([...bench.tokens("Kaede"), ...goblins]);
  await game.combat.setInitiative(game.combat.combatants.getName("Kaede").id, 40);
  await game.combat.rollAll();
  await game.combat.startCombat().then(bench.idle);
}

test("the GM unfolds a group, parts a member and rejoins it, and a player sees no hidden one", async ({ gm, join }) => {
  await gm.run(beginFight);
  const player = await join("player1");
  const tracker = await gm.sidebar("Combat");
  const group = tracker.locator(".tm-tracker-group");
  const member = tracker.locator(".combatant", { hasText: "Goblin (2)" });
  await expect(member).toBeHidden();
  await press(group, "Goblin ×3");
  await press(member, "Part");
  await expect(group).toContainText("Goblin ×2");
  await press(member, "Join");
  await expect(group).toContainText("Goblin ×3");

  await gm.run(() => game.combat.combatants.getName("Goblin (1)").update({ hidden: true }).then(bench.idle));
  const seen = await player.sidebar("Combat");
  await press(seen, "Next turn");
  await expect(seen.locator(".tm-tracker-group[aria-current]")).toContainText("Goblin ×2");
  await expect(seen.locator("[data-grouping]")).toHaveCount(0);
  await press(tracker, "Next turn");
  await expect(tracker).toContainText("Round 2");
  await press(group, "Part all");
  await expect(group).toHaveCount(0);
});

test("Next turn and End combat ask about a hit that waits, and the fight's end is one card", async ({ gm, join }) => {
  await gm.run(beginFight);
  const player = await join("player1");
  await gm.run(async () => {
    const goblins = game.combat.turns.slice(1).map(({ actor }) => actor);
    const kaede = bench.actor("Kaede");
    await bench.tm.setLife(kaede, "dying", { stage: 3 });
    bench.dice("d8:4 d20:20");
    await bench.tm.heal(kaede, { hp: 4 });
    await bench.tm.attack(goblins[0].itemTypes.weapon[0], { targets: [kaede] });
    for (const goblin of goblins)
      await goblin.update({ "system.gold": 24 }).then(() => bench.tm.setLife(goblin, "dead"));
  });
  const tracker = await gm.sidebar("Combat");
  await press(tracker, "Next turn");
  await expect(gm.dialog).toContainText("(Kaede)");
  await press(gm.dialog, "Stay");
  await expect(tracker.locator(".combatant.active")).toContainText("Kaede");
  await press(tracker, "End combat");
  await press(gm.dialog, "End the fight");

  await gm.sidebar("Chat");
  const [card, seen] = [gm, player].map(({ cards }) => cards.filter({ hasText: "The fight is won" }));
  await expect(seen).toContainText(/3 foes.*Kaede fell.*72 Gold/s);
  await expect(seen).not.toContainText("XP");
  await seen.getByRole("link", { name: "Damaged Leg" }).click();
  await expect(player.page.locator(".application", { hasText: "Damaged Leg" })).toBeVisible();
  for (const button of ["Award", "Share out", "Rest"]) {
    await press(card, button);
    await gm.confirm();
    await expect(card.getByRole("button", { name: button })).toHaveCount(0);
  }
  await expect(seen).toContainText(/XP each.*Shared out: 72 Gold.*has rested/s);
});
