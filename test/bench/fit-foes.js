/**
 * Finds the health at which each role of foe gives four plain characters of its level an even fight, and prints the tables
 * for each game's `rules/foes.ts`. Level 1 is fitted to a bare party, so that it is safe for any.
 * Name a game, and then perhaps a level, to fit that alone.
 */
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/browser.js";
import { serveExample } from "../browser/support/server.js";
import { Seat } from "../browser/support/table.js";
import { plainParty } from "../support/plain-party.js";

const [address, browser] = await Promise.all([serveExample(), chromium.launch(launchOptions)]);

const LEVELS = { terraMagia: [1, 6, 10, 20], titanMage: [1, 6, 11, 16] };
/** An even fight is worth seven brutes. A boss is worth five, and so has two beside it. */
const COUNTS = { brute: 7, archer: 7, caster: 7, swarm: 14, boss: 1 };

/** Runs in the tab. Each trial moves the health by how far its wins were from half, and later trials are longer. */
async function fit([gameId, uuids, role, level, count, escortHealth]) {
  const api = game.system.api[gameId];
  const party = uuids.map((uuid) => fromUuidSync(uuid));
  const setHealth = (foe, health) => {
    const vp = foe.system.vp ? Math.floor(health / 2) : 0;
    return foe.update({ system: { hp: { base: health - vp }, ...(foe.system.vp && { vp: { base: vp } }) } });
  };
  const foe = await api.makeFoe({ role, level });
  const escort = role === "boss" && (await api.makeFoe({ role: "brute", level }));
  if (escort) await setHealth(escort, escortHealth);
  const foes = [...Array(count).fill(foe), ...(escort ? [escort, escort] : [])];
  let health = foe.system.hp.max + (foe.system.vp?.max ?? 0);
  for (const [seed, fights] of [15, 15, 20, 40, 80, 160].entries()) {
    const tried = Math.max(1, Math.round(health));
    await setHealth(foe, tried);
    const { win } = await api.forecast({ party, foes, fights, seed });
    const odds = (win * fights + 0.5) / ((1 - win) * fights + 0.5);
    health = tried * odds ** (fights < 40 ? 1 / 6 : 1 / 8);
  }
  return Math.max(1, Math.round(health));
}

for (const [gameId, levels] of Object.entries(LEVELS).filter(([id]) => [id, undefined].includes(process.argv[2]))) {
  const curves = Object.fromEntries(Object.keys(COUNTS).map((role) => [role, []]));
  const context = await browser.newContext();
  const gm = await Seat.join(context, address, "gm");
  if (gameId !== "terraMagia") await gm.play(gameId);
  for (const level of process.argv[3] ? [Number(process.argv[3])] : levels) {
    const party = await gm.run(plainParty, [gameId, level, level === 1]);
    for (const [role, count] of Object.entries(COUNTS))
      curves[role].push([level, await gm.run(fit, [gameId, party, role, level, count, curves.brute.at(-1)?.[1]])]);
  }
  await context.close();
  console.log(gameId);
  for (const [role, curve] of Object.entries(curves))
    console.log(`  ${role}: ${JSON.stringify(curve).replaceAll(",", ", ")},`);
}
await browser.close();
process.exit();
