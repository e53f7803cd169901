/** A whole fight from the action bar, with its inputs and its cards counted against the budgets. */
import { expect, press, test } from "./support/table.js";

/** Where each foe starts, and where it stands to attack. */
const FOES = {
  Goblin: [
    [4, 4],
    [4, 5],
    [3, 4],
    [2, 4],
  ],
  "Scrap Hound": [
    [4, 7],
    [4, 8],
    [3, 8],
    [2, 8],
  ],
  "Foreman Krake": [[4, 6]],
};
const AWAY = 4;

/** Runs in the GM's page. Two sturdy heroes face eight foes of two kinds and a boss, who go first. */
async function setUp([foes, away]) {
  bench.seed(7);
  await canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]);
  const tokens = [];
  for (const [name, row] of [
    ["Kaede", 5],
    ["Ilse", 7],
  ]) {
    const hero = bench.actor(name);
    await hero.update({ system: { vp: { base: 300, value: 300 }, stats: { power: { value: 30 } } } });
    await hero.itemTypes.weapon[0].update({ system: { damage: "1d4 + 40", stat: "power", range: 20, ammunition: "" } });
    tokens.push(await bench.place(hero, bench.space(3, row)));
  }
  for (const [name, places] of Object.entries(foes)) {
    const actor = bench.actor(name) ?? (await Actor.create((await bench.fromPack("foes", name)).toObject()));
    if (places.length === 1) await actor.update({ "system.hp": { base: 200, value: 200 } });
    for (const [index, [column, row]] of places.entries()) {
      const own = places.length > 1 ? `${name} (${index + 1})` : name;
      tokens.push(await bench.place(actor, { ...bench.space(column + away, row), name: own }));
    }
  }
  await TokenDocument.createCombatants(tokens);
  await game.combat.rollInitiative(game.combat.turns.filter(({ isNPC }) => isNPC).map(({ id }) => id));
  for (const [index, { id }] of game.combat.turns.filter(({ isNPC }) => !isNPC).entries())
    await game.combat.setInitiative(id, -5 - index);
  await bench.idle();
  await game.combat.startCombat();
  await bench.idle();
}

/** Counts a user's real clicks, drags and keys, and notes any window that opens. */
function countInputs() {
  bench.inputs = 0;
  bench.windows = [];
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => bench.inputs++, true);
  for (const name of ["renderActorSheetV2", "renderItemSheetV2"]) Hooks.on(name, () => bench.windows.push(name));
}

const barOf = ({ page }) => page.getByRole("toolbar", { name: "Action bar" });
const chipsOf = (seat) => barOf(seat).getByRole("group", { name: /^Targets for/ });
const cardsOf = ({ page }) => page.locator("#chat .chat-message:not(.tm-joined)").count();

async function inputsOf(seat, work) {
  await seat.run(() => (bench.inputs = 0));
  await work();
  return seat.run(() => bench.inputs);
}

test("a GM and two players fight to the end from the bar, within the budgets", async ({ gm, join }) => {
  test.setTimeout(240_000);
  const players = { Kaede: await join("player1"), Ilse: await join("player2") };
  const seats = [gm, ...Object.values(players)];
  for (const seat of seats) {
    await seat.sidebar("Chat");
    await seat.page.locator("#hint[open] summary").evaluateAll((all) => all.forEach((one) => one.click()));
    await seat.run(countInputs);
  }
  for (const seat of Object.values(players)) await seat.run(() => bench.seed(11));
  await gm.run(setUp, [FOES, AWAY]);
  const quiet = () => gm.run(() => bench.idle());
  const acting = () => gm.run(() => ({ name: game.combat.combatant.actor.name, round: game.combat.round }));
  const standing = () =>
    gm.run(() => game.combat.turns.filter((one) => one.isNPC && !one.actor.system.isFallen).length);

  /** Each hit costs its player one click. */
  async function answerHits() {
    for (await quiet(); await gm.run(() => bench.api.waiting().length); await quiet())
      for (const seat of Object.values(players)) {
        const asked = await seat.run(() =>
          bench.api
            .waiting()
            .map(({ system }) => system.log + system.rows.map((row) => row.waits))
            .join(),
        );
        if (!asked) continue;
        expect(await inputsOf(seat, () => barOf(seat).locator(".tm-bar-prompt .tm-primary").click())).toBe(1);
        await seat
          .sees(() =>
            bench.api
              .waiting()
              .map(({ system }) => system.log + system.rows.map((row) => row.waits))
              .join(),
          )
          .not.toBe(asked);
        await seat.run(() => bench.idle());
      }
  }

  async function endTurn(seat) {
    const turn = await gm.run(() => game.combat.turn);
    await press(barOf(seat), "End turn");
    await gm.sees(() => game.combat.turn).not.toBe(turn);
    await quiet();
  }

  async function playSuggestion() {
    await press(barOf(gm), "Play this turn");
    await expect(barOf(gm)).not.toContainText(/Play this turn|Playing/, { timeout: 20_000 });
  }

  /** Each is dragged beside a hero, and then they all attack twice. */
  async function playByHand(name) {
    const places = FOES[name];
    for (const index of places.keys()) {
      const own = places.length > 1 ? `${name} (${index + 1})` : name;
      if (await gm.run(([one, [column]]) => bench.tokens(one)[0].x !== column * 100, [own, places[index]]))
        await gm.drag(own, -AWAY, 0);
      await quiet();
    }
    const together = barOf(gm).getByRole("checkbox", { name: /^All \d attack/ });
    if (places.length > 1) await together.check();
    for (let attack = 0; attack < 2; attack++) {
      await chipsOf(gm).getByRole("button").first().click();
      await quiet();
    }
  }

  async function foesRound(play) {
    const before = await cardsOf(gm);
    let places = 0;
    const inputs = await inputsOf(gm, async () => {
      for (let name; !((name = (await acting()).name) in players); places++) {
        await play(name);
        await answerHits();
        await endTurn(gm);
      }
    });
    return { inputs, places, cards: (await cardsOf(gm)) - before };
  }

  /** A player moves, attacks twice and ends their turn. */
  async function heroesRound(whom) {
    for (const [name, seat] of Object.entries(players)) {
      if (!(await standing())) return;
      await expect(barOf(seat).getByText("Your turn")).toBeVisible();
      const before = await cardsOf(seat);
      const inputs = await inputsOf(seat, async () => {
        await seat.drag(name, -1, 0);
        for (let attack = 0; attack < 2 && (await standing()); attack++) {
          const last = await seat.run(() => bench.last.id);
          await chipsOf(seat).getByRole("button", { name: whom }).first().click();
          await seat.sees(() => bench.last.id).not.toBe(last);
          await seat.run(() => bench.idle());
        }
        if (await standing()) await endTurn(seat);
      });
      expect(inputs).toBeLessThanOrEqual(5);
      expect((await cardsOf(seat)) - before).toBe(1);
    }
  }

  // The plan is the GM's alone, and dragging a ghost changes it.
  await expect(barOf(gm)).toContainText(/\d foes? moves?/);
  await expect(players.Kaede.page.locator(".drawings .listening")).toHaveCount(0);
  await expect(barOf(players.Kaede)).not.toContainText("Play this turn");

  const ghost = gm.page.locator(".drawings .listening").first();
  const { x, y, width } = await ghost.boundingBox();
  const planned = await barOf(gm).locator(".tm-plan").innerText();
  await gm.page.mouse.move(x + width / 2, y + width / 2);
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + 3.5 * width, y + width / 2, { steps: 2 });
  await gm.page.mouse.up();
  await expect(barOf(gm).locator(".tm-plan")).not.toHaveText(planned, { useInnerText: true });
  await press(barOf(gm), "Change");
  const moves = barOf(gm).getByRole("combobox", { name: /^Where/ });
  await expect(moves).toHaveCount(4);
  for (const select of await moves.all()) await select.selectOption("");
  await press(barOf(gm), "Change");
  await expect(barOf(gm).locator(".tm-plan")).toHaveText(planned, { useInnerText: true });

  const suggested = await foesRound(playSuggestion);
  expect(suggested.inputs).toBeLessThanOrEqual(8);
  expect(suggested.cards).toBe(suggested.places);
  await heroesRound(/^Foreman Krake/);

  await barOf(players.Ilse).getByRole("combobox", { name: "When hit" }).selectOption("defend");
  await gm.run(
    async ([foes, away]) => {
      const places = Object.values(foes).flat();
      const tokens = canvas.scene.tokens.contents;
      const spaces = [[3, 5], [3, 7], ...places.map(([column, row]) => [column + away, row])];
      for (const [index, token] of tokens.entries())
        await token.move({ ...bench.space(...spaces[index]), action: "displace" });
      await bench.idle();
    },
    [FOES, AWAY],
  );
  const byHand = await foesRound(playByHand);
  expect(byHand.inputs).toBeLessThanOrEqual(24);
  expect(byHand.cards).toBe(byHand.places);
  console.log(`The GM's inputs and cards: ${JSON.stringify({ suggested, byHand })}`);

  await barOf(players.Kaede).waitFor();
  for (let round = 0; round < 8 && (await standing()); round++) {
    await gm.run(async () => {
      for (const [name, row] of [
        ["Kaede", 5],
        ["Ilse", 7],
      ])
        await bench.tokens(name)[0].move({ ...bench.space(1, row), action: "displace" });
    });
    await heroesRound(/./);
    while ((await standing()) && !((await acting()).name in players)) await endTurn(gm);
  }
  expect(await standing()).toBe(0);

  await press(await gm.sidebar("Combat"), "End combat");
  await gm.sidebar("Chat");
  await expect(players.Ilse.card).toContainText(/is won/);
  for (const seat of seats) expect(await seat.run(() => bench.windows)).toEqual([]);
});
