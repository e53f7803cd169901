/** Reads `dist/`, so it needs a build first. */
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { drawIcon } from "../../tools/build/icon-art.js";
import { iconsIn, releasedIcons } from "../../tools/build/icons.js";
import { compile, readSources } from "../../tools/build/packs.js";
import { DIST, ROOT } from "../../tools/paths.js";

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const manifest = JSON.parse(read("system.json"));
const sources = await readSources();

const iconsNamedIn = (text) => [...text.matchAll(/terra-magia\/icons\/([\w/-]+)\.svg/g)].map(([, icon]) => icon);
const isMissing = (icon) => !existsSync(path.join(DIST, "icons", `${icon}.svg`));
const tintIn = ({ img }) => img.split("/").at(-2);

function compiled(address, changes) {
  const source = sources.find(({ pack, name }) => `${pack}/${name}` === address);
  return compile({ ...source, data: { ...source.data, ...changes } }, { manifest, sources, icons: new Map() });
}

it("gives Titan Mage's spells at least 40 different icons", () => {
  const icons = sources.filter(({ pack }) => pack === "titan-spells").map(({ data }) => data.icon);
  expect(new Set(icons).size).toBeGreaterThanOrEqual(40);
});

it("gives no two entries of the compendiums the same description", () => {
  const texts = sources.flatMap(({ data }) => data.system?.description ?? data.system?.biography ?? []);
  expect(texts.length).toBeGreaterThan(400);
  expect(texts.filter((text, index) => texts.indexOf(text) < index)).toEqual([]);
});

it("ships every icon that was ever released", async () => {
  const released = await releasedIcons();
  expect(released.length).toBeGreaterThanOrEqual(150);
  expect(released.filter(isMissing)).toEqual([]);
});

it("ships every icon that a stored world points at", () => {
  const icons = iconsNamedIn(read("test/worlds/format-1.json") + read("test/worlds/format-2.json"));
  expect(icons).toContain("oni");
  expect(icons.filter(isMissing)).toEqual([]);
});

it("ships every icon that a compendium points at", () => {
  const icons = iconsNamedIn(JSON.stringify(sources.map(({ pack, name }) => compiled(`${pack}/${name}`))));
  expect(icons).toContain("fire/fire-ring");
  expect(icons.filter(isMissing)).toEqual([]);
});

it.each([
  ["examples/fire-grenade", "fire"],
  ["examples/stim-shot", "healing"],
  ["examples/tailwind", "air"],
  ["examples/composite-vest", "armor"],
  ["examples/tinkerer", "terra-magia"],
  ["injuries/leg", "harm"],
  ["titan-spells/shadow-step", "harvester"],
  ["titan-features/shove", "mercenary"],
  ["macros/party-window", "neutral"],
])("tints %s as %s", (address, tint) => {
  expect(tintIn(compiled(address))).toBe(tint);
});

it("passes a table's tint to its results, but not an actor's to its items", () => {
  expect(tintIn(compiled("tables/injuries", { tint: "water" }).results[0])).toBe("water");
  const actor = compiled("example-actors/goblin", { tint: "water", items: [{ from: "examples/tinkerer" }] });
  expect([actor, ...actor.items].map(tintIn)).toEqual(["water", "terra-magia"]);
});

it("fails the build on an unknown tint or icon, and names the file", () => {
  expect(() => compiled("examples/dread", { tint: "plaid" })).toThrow(/dread\.yaml: there is no tint named plaid/);
  expect(() => compiled("examples/dread", { icon: "nope" })).toThrow(/dread\.yaml: game-icons has no nope/);
});

it("finds tinted and plain icons in code, and draws each in its colour", () => {
  const icons = iconsIn(`iconPath("harm/terror"); static override icon = "fire/oni"; static icon = "oni";`);
  expect(icons.map((icon) => drawIcon(icon).match(/ color="(.*?)"/)[1])).toEqual(["#ff7189", "#ff8a4c", "#dbe6ee"]);
});

it("numbers unlinked tokens, and shows a linked token's bars to everyone", () => {
  expect(compiled("example-actors/goblin").prototypeToken).toMatchObject({ appendNumber: true, displayBars: 40 });
  expect(compiled("example-actors/kaede").prototypeToken).toMatchObject({ appendNumber: false, displayBars: 50 });
});
