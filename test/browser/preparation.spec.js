/** An evening is prepared from an empty sidebar, with each click, drag and key counted against the budget. */
import { expect, press, test } from "./support/table.js";

const BUDGET = 40;

const ROOMS = [
  { foes: ["Claim Jumper", "Company Marksman"], challenge: "Easy", win: 0.98, table: "Field supplies" },
  { foes: ["Ash Cultist", "Pit Bruiser", "Survey Drone"], challenge: "Fair", win: 0.9, table: "Arms and armor" },
  { foes: ["Scrap Hound", "Claim Jumper"], hasBoss: true, challenge: "Hard", win: 0.75, table: "Titan relics" },
];

/** A choice from a list is a click to open it and a click on the choice, which the page cannot count. */
async function choose(gm, list, label) {
  await list.selectOption({ label });
  await gm.run(() => (bench.inputs += 2));
}

async function prepareRoom(gm, sidebar, { foes, hasBoss, challenge, table }) {
  await press(sidebar, "New encounter");
  const sheet = gm.page.locator(".tm-encounter");
  for (const name of foes) await press(sheet.getByRole("group", { name: "Add foes" }), new RegExp(`^${name}`));
  if (hasBoss) {
    await press(sheet, "Make a foe");
    await gm.dialog.getByText("Boss", { exact: true }).click();
    await gm.confirm();
  }
  await expect(sheet.locator(".tm-foe")).toHaveCount(foes.length + (hasBoss ? 1 : 0));
  await press(sheet, new RegExp(`^${challenge}`));
  // The treasure is chosen while the search goes on.
  await press(sheet, /^Use 4d6/);
  await choose(gm, sheet.getByLabel("Add a table"), table);
  await expect(sheet.getByRole("heading", { name: "Balancing" })).toBeVisible();
  await expect(sheet.getByRole("heading", { name: "1,000 fights" })).toBeVisible({ timeout: 150_000 });
  await expect(sheet.locator(".tm-shortfall")).toHaveCount(0);
  const shown = parseFloat(await sheet.locator("[aria-busy=false] [data-tone=good] b").textContent()) / 100;
  await sheet.locator("[data-action=close]").click();
  await expect(sheet).toHaveCount(0);
  return shown;
}

/** Runs in the page. Each encounter as it is stored, and its odds under a seed that no search has used. */
async function readRooms() {
  const rooms = [];
  for (const { system } of game.actors.filter(({ type }) => type === "encounter")) {
    const foes = [];
    for (const { uuid, count } of system.foes) foes.push(...Array(count).fill(await fromUuid(uuid)));
    const { win } = await bench.tm.forecast({ foes, seed: 2_024 });
    const bosses = foes.filter((foe) => foe.system.role === "boss").length;
    rooms.push({ win, bosses, money: system.money, draws: system.draws.length });
  }
  return rooms;
}

test("three rooms, each balanced and with its treasure, and a new boss take 40 inputs", async ({ gm, join }) => {
  test.setTimeout(480_000);
  await gm.run(() => {
    bench.inputs = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => bench.inputs++, true);
  });
  const sidebar = await gm.sidebar("Actors");
  const shown = [];
  for (const room of ROOMS) shown.push(await prepareRoom(gm, sidebar, room));
  const inputs = await gm.run(() => bench.inputs);
  console.log(`Three rooms and a boss: ${inputs} inputs.`);
  expect(inputs).toBeLessThanOrEqual(BUDGET);

  for (const [index, { win, ...rest }] of (await gm.run(readRooms)).entries()) {
    expect(rest).toEqual({ bosses: ROOMS[index].hasBoss ? 1 : 0, money: "4d6 × 10", draws: 1 });
    expect(Math.abs(shown[index] - ROOMS[index].win)).toBeLessThanOrEqual(0.055);
    expect(Math.abs(win - shown[index])).toBeLessThanOrEqual(0.05);
  }

  const player = await join("player1");
  await expect(await player.sidebar("Actors")).not.toContainText(/ncounter|Boss|Jumper/);
});
