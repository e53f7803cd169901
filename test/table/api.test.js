/** Holds docs/api.md to its word: its examples run, and its tables match the system. */
import { readFileSync } from "node:fs";
import { expect, test, worldOf } from "./support/fixtures.js";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** Each game's heading on the page, and the example actor that its tables are tried on. */
const GAMES = {
  terraMagia: { heading: "Terra Magia", example: ["example-actors", "Enforcer"] },
  titanMage: { heading: "Titan Mage", example: ["titan-foes", "Wolf Spider"] },
  magitech: { heading: "The Magitech Chronicles", example: ["magitech-examples", "Sable Okoro"] },
  terrin: { heading: "Terrin", example: ["terrin-examples", "Maren Vell"] },
};

const SECTIONS = PAGE.split(/^## /m);
const gameOf = (text) => Object.keys(GAMES).find((id) => text.startsWith(`${GAMES[id].heading}\n`));
const sectionOf = (heading) => SECTIONS.find((text) => text.startsWith(`${heading}\n`));

/** The rows of the table with this first heading. Each cell is a list of its code spans. */
const rowsOf = (text, heading) =>
  text
    .split("\n\n")
    .find((block) => block.startsWith(`| ${heading} `))
    .split("\n")
    .slice(2)
    .map((row) => row.match(/(?<=\|)[^|]+/g).map((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, code]) => code)));

/** Writes out "<a,b>" as both, and "<name>" as every key that the data has there. */
function expand(path, data) {
  const [, before, choices, after] = /^(.*?)<(.+?)>(.*)$/.exec(path) ?? [];
  if (!choices) return [path];
  const keys = choices.includes(",") ? choices.split(",") : Object.keys(at(data, before.slice(0, -1)));
  expect(keys, path).not.toEqual([]);
  return keys.flatMap((key) => expand(before + key + after, data));
}

const at = (data, path) => path.split(".").reduce((node, key) => node?.[key], data);
const sibling = (path, last) => path.replace(/\.\w+$/, last);

/** An example as a function, which resolves to the value found and the value claimed for each `// =>`. */
function runnable(code) {
  const script = code
    .replace(/^\/\/ Dice: (.+)$/gm, 'bench.dice("$1");')
    .replace(/^(.+); \/\/ => (.+)$/gm, "claims.push([$1, $2]);");
  return `async () => { const claims = []; {${script}} return claims; }`;
}

/** Resolves to each function's name and the hook that comes before it, which cancels the call. */
async function hooksOf({ id, plain }) {
  const { call } = Hooks;
  const found = {};
  for (const [name, work] of Object.entries(id ? bench.api[id] : bench.api)) {
    if (typeof work !== "function" || (id && work === bench.api[name])) continue;
    found[name] = null;
    if (plain.includes(name)) continue;
    Hooks.call = (hook) => !(found[name] = hook);
    const refusal = bench.refusal(work());
    Hooks.call = call;
    await refusal;
  }
  return found;
}

async function expectFunctions(gm, id, text) {
  const listed = rowsOf(text, "Function").map(([[call], , , [hook]]) => [
    call.split("(")[0],
    hook ? `terra-magia.pre${hook[0].toUpperCase()}${hook.slice(1)}` : null,
  ]);
  const plain = listed.filter(([, hook]) => !hook).map(([name]) => name);
  expect(await gm.run(hooksOf, { id, plain })).toEqual(Object.fromEntries(listed));
}

/** An actor's prepared and stored data. */
function readActor({ uuid, keys = [] }) {
  const actor = fromUuidSync(uuid);
  const withTotal = (name, value) =>
    name === "parent" ? undefined : value?.total === undefined ? value : { ...value, total: value.total };
  const system = { ...Object.fromEntries(keys.map((key) => [key, actor.system[key]])), ...actor.system };
  return { system: JSON.parse(JSON.stringify(system, withTotal)), stored: actor.toObject().system };
}

async function addEffects({ uuid, keys }) {
  const changes = keys.map((key, index) => ({ key, mode: 2, value: String(index + 1) }));
  await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Trial", changes }]);
}

const derivedValue = (actor, key, field) => at(actor, sibling(key, field));

test("the API page lists the shared functions, the games and the packs", async ({ gm }) => {
  await expectFunctions(gm, "", sectionOf("Shared functions"));
  const { games, packs } = await gm.run(() => ({
    games: Object.keys(bench.api).filter((key) => bench.api[key].undo === bench.api.undo),
    packs: game.packs.map(({ collection }) => collection),
  }));
  expect(games.sort()).toEqual(Object.keys(GAMES).sort());
  const listed = rowsOf(sectionOf("Compendiums"), "Pack type").flat(2);
  expect(listed.map((name) => `terra-magia.${name}`).sort()).toEqual(packs.sort());
});

for (const [id, { heading, example }] of Object.entries(GAMES)) {
  test(`the API page is true of ${heading}`, async ({ open }) => {
    const text = sectionOf(heading);
    const gm = await open(worldOf(id)).join("gm");
    const uuid = await gm.run(async ([pack, name]) => (await bench.enter(pack, name)).uuid, example);

    await expectFunctions(gm, id, text);

    const own = SECTIONS.filter((section) => (gameOf(section) ?? "terraMagia") === id).join("");
    for (const [, code] of own.matchAll(/^```js\n(.+?)^```/gms)) {
      const claims = await gm.run(runnable(code));
      expect(claims, code).toHaveLength(code.match(/\/\/ =>/g).length);
      for (const [found, claimed] of claims) expect(found, code).toEqual(claimed);
    }

    const keys = rowsOf(text, "Path").flatMap(([spans]) => spans.filter((span) => /^\w+$/.test(span)));
    const before = await gm.run(readActor, { uuid, keys });

    const { system } = before;
    for (const [spans] of rowsOf(text, "Path")) {
      let last;
      const paths = spans.map((span) => (last = span.startsWith(".") ? sibling(last, span) : span));
      for (const path of paths.flatMap((one) => expand(one, system))) expect(at(system, path), path).toBeDefined();
    }
    for (const [types, fields] of rowsOf(text, "Item type")) {
      for (const type of types) {
        const item = await gm.run((one) => new CONFIG.Item.documentClass({ name: one, type: one }).toObject(), type);
        for (const field of fields) expect(at(item.system, field), `${type}: ${field}`).toBeDefined();
      }
    }

    const rows = rowsOf(text, "Effect key").flatMap(([[keys], [field]]) =>
      expand(keys, before).map((key) => [key, field]),
    );
    await gm.run(addEffects, { uuid, keys: rows.map(([key]) => key) });
    const after = await gm.run(readActor, { uuid });
    expect(after.stored).toEqual(before.stored);
    // Each key adds its own amount, so one that reaches another's value shows.
    for (const [index, [key, field]] of rows.entries())
      expect(derivedValue(after, key, field) - derivedValue(before, key, field), key).toBe(index + 1);
  });
}
