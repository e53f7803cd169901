/** Everything in the compendiums is described, and works when it is clicked. */
import { readSources } from "../../tools/build/packs.js";
import { expect, test, worldOf } from "./support/fixtures.js";

/** Each game's folder of packs, and the least number of things in it that can be used. */
const GAMES = {
  terraMagia: ["terra-magia", 100],
  titanMage: ["titan-mage", 130],
  magitech: ["magitech", 20],
  terrin: ["terrin", 4],
};
const sources = await readSources();

/** Runs in the tab. Gives each item to someone who can pay for it, uses whatever a sheet offers, and applies the card. */
async function useEverything({ gameId, packs }) {
  const { api, settled } = bench;
  bench.seed(11);
  const [heroType, foeType] = bench.typesOf("Actor", gameId);
  const pools = { hp: { base: 9_000 }, vp: { base: 9_000 }, mp: { base: 9_000 }, spellPool: { base: 900 } };
  const stats = Object.fromEntries(["power", "reflex", "presence", "focus"].map((stat) => [stat, { value: 12 }]));
  const [faults, tried] = [[], new Set()];
  let doing = "";
  for (const level of ["warn", "error"]) ui.notifications[level] = (text) => faults.push(`${doing}: ${text}`);
  const enter = async (data) => bench.place(await Actor.create(data), { actorLink: true });
  const dummy = await enter({ name: "Dummy", type: foeType, system: pools });
  const bodies = {};
  if (gameId === "titanMage") {
    bodies.revive = await enter({ name: "Down", type: heroType, system: { life: { state: "incapacitated" } } });
    bodies.reanimate = await enter({ name: "Dead", type: foeType, system: { life: { state: "dead" } } });
  }
  if (gameId === "terrin") await api.terrin.startScene().then(() => api.terrin.addSource("twilight"));

  async function use(item, start) {
    if (tried.has(`${item.type} ${item.name}`)) return;
    tried.add(`${item.type} ${(doing = item.name)}`);
    bench.target(bodies[item.system.special] ?? dummy);
    const before = game.messages.size;
    const using = start();
    // What has no fair default opens its dialog even on a Shift-click.
    while (await Promise.race([using.then(() => false), settled().then(() => true)])) {
      const [dialog] = bench.dialogs();
      if (dialog.view.inputs.some(({ name }) => name === "surroundings")) await dialog.answer("surroundings", true);
      if (dialog.view.problem) faults.push(`${doing}: ${dialog.view.problem}`);
      await (dialog.view.problem ? dialog.close() : dialog.confirm());
    }
    const card = game.messages.contents[before];
    if (!card) return faults.push(`${doing}: it posts no card`);
    if (/undefined|NaN|\{\w+\}/.test(await bench.textOf(card))) faults.push(`${doing}: its card is garbled`);
    if ((await bench.buttonsOn(card)).includes("apply")) await api.press(card, "apply", "all");
    await bench.refusal(api.undo(card));
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }

  async function useAll(data) {
    const token = await enter(data);
    for (const shortcut of api.shortcuts(token.actor).filter(({ item }) => item))
      await use(token.actor.items.get(shortcut.item), () => api.useShortcut(shortcut, true));
    await token.delete();
  }

  const entries = (await Promise.all(packs.map((name) => game.packs.get(`terra-magia.${name}`).getDocuments()))).flat();
  for (const { name, system } of entries)
    if (!(system.description ?? system.biography)) faults.push(`${name}: it has no description`);
  const kindOf = ({ documentName, type }) =>
    documentName === "Actor" ? "actors" : (/effect$|trap/i.exec(type)?.[0].toLowerCase() ?? "items");
  const { actors = [], effect = [], trap = [], items = [] } = Object.groupBy(entries, kindOf);
  for (const one of effect) await use(one, () => api.applyEffect(dummy, one));
  for (const one of trap) await use(one, () => api.terraMagia.use(one));
  const usable = items.filter(({ type }) => !/injury|wound/i.test(type));
  for (const [magic, own] of Map.groupBy(usable, ({ system }) => system.magic)) {
    const held = own.map((item) => ({
      ...item.toObject(),
      _id: null,
      system: { ...item.toObject().system, equipped: true },
    }));
    const system = { ...pools, stats, level: 16, souls: 9, class: "scholar", magic };
    await useAll({ name: "Hero", type: heroType, system, items: held });
  }
  for (const actor of actors) await useAll(actor.toObject());
  return { count: entries.length, used: tried.size, faults };
}

for (const [gameId, [folder, usable]] of Object.entries(GAMES))
  test(`${gameId}: every shipped item and actor has a description, and works when it is used`, async ({ open }) => {
    const gm = await open(worldOf(gameId)).join("gm");
    const own = sources.filter(({ file, data }) => file.startsWith(folder) && data.system);
    const packs = [...new Set(own.map(({ pack }) => pack))];
    const { count, used, faults } = await gm.run(useEverything, { gameId, packs });
    expect(faults).toEqual([]);
    expect(count).toBeGreaterThanOrEqual(own.length);
    expect(used).toBeGreaterThanOrEqual(usable);
  });
