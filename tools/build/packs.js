/**
 * Compiles `packs/<game>/<pack>/<name>.yaml`. A document's id is its file's name in camel case, padded with zeros.
 * `icon:` and `tint:` stand for `img`, and `from: <pack>/<name>` starts an embedded item from another document.
 * In a table, `gives: <pack>/<name>` is a result that leads to an item or a table, and weights give the ranges and the formula.
 * A pack's `source` flag is given to each actor and item in it.
 */
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { parse } from "yaml";
import { DIST, ROOT, SYSTEM_ID } from "../paths.js";
import { drawIcon } from "./icon-art.js";
import { saveIcon } from "./icons.js";
import { tintOf, TINTS } from "./tints.js";

const FIELDS = { Actor: "actors", Item: "items", RollTable: "tables", JournalEntry: "journal", Macro: "macros" };
const EMBEDDED = { items: "Item", effects: "ActiveEffect", results: "TableResult", pages: "JournalEntryPage" };

const idFor = (name) =>
  name
    .replace(/-(.)/g, (_, letter) => letter.toUpperCase())
    .slice(0, 16)
    .padEnd(16, "0");

export async function readSources() {
  const folder = path.join(ROOT, "packs");
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".yaml")).sort();
  return Promise.all(
    files.map(async (file) => {
      const [pack, name] = file.slice(0, -".yaml".length).split(path.sep).slice(-2);
      return { file, pack, name, id: idFor(name), data: parse(await readFile(path.join(folder, file), "utf8")) };
    }),
  );
}

/** Foundry's display modes. */
const HOVER = 30;
const OWNER = 40;
const ALWAYS = 50;

function tokenFor({ name, img, prototypeToken }, bars) {
  const isLinked = Boolean(prototypeToken?.actorLink);
  const [bar1, bar2] = [0, 1].map((index) => ({ attribute: bars[index] ?? null }));
  return {
    name,
    texture: { src: img },
    actorLink: isLinked,
    disposition: isLinked ? 1 : -1,
    sight: { enabled: isLinked },
    appendNumber: !isLinked,
    displayName: HOVER,
    displayBars: isLinked ? ALWAYS : OWNER,
    lockRotation: true,
    bar1,
    bar2,
    ...prototypeToken,
  };
}

function pictureFor(icon, { icons }) {
  icons.set(icon, drawIcon(icon));
  return `systems/${SYSTEM_ID}/icons/${icon}.svg`;
}

function complete(given, type, [fields, ids], context) {
  const { from, ...own } = given;
  const base = from ? context.sources.find(({ pack, name }) => `${pack}/${name}` === from)?.data : {};
  if (!base) throw new Error(`nothing is at ${from}`);
  const merged = { ...base, ...own, ...(from && { system: { ...base.system, ...own.system } }) };
  const { icon, tint = tintOf(merged) ?? context.tint, bars = [], ...data } = merged;
  const declared = context.manifest.documentTypes[type];
  if (declared && !declared[data.type]) throw new Error(`"${data.type}" is not a declared ${type} type`);
  if (!data.name) throw new Error(`a ${type} has no name`);
  if (!/^[a-zA-Z0-9]{16}$/.test(ids.at(-1))) throw new Error(`${ids.at(-1)} is not a valid id`);
  if (icon) data.img = pictureFor(`${tint}/${icon}`, context);
  if (data.system?.keeper?.icon) {
    const { icon: face, ...keeper } = data.system.keeper;
    data.system = { ...data.system, keeper: { ...keeper, img: pictureFor(`${tint}/${face}`, context) } };
  }
  // v13 logs a validation error for a macro without an author.
  if (type === "Macro") data.author = idFor(SYSTEM_ID);
  if (declared && context.source) data.system = { source: context.source, ...data.system };
  if (type === "Actor") data.prototypeToken = tokenFor(data, bars);
  for (const field of Object.keys(EMBEDDED).filter((key) => data[key])) {
    const embed = (one, index) =>
      complete(
        { sort: (index + 1) * 100, ...one },
        EMBEDDED[field],
        [
          [...fields, field],
          [...ids, field + String(index + 1).padStart(16 - field.length, "0")],
        ],
        // A table's results share its tint, but what an actor carries does not share the portrait's.
        type === "Actor" ? context : { ...context, tint },
      );
    data[field] = data[field].map(embed);
  }
  const _stats = {
    coreVersion: context.manifest.compatibility.minimum,
    systemId: SYSTEM_ID,
    systemVersion: context.manifest.version,
  };
  return { ...data, _id: ids.at(-1), _key: `!${fields.join(".")}!${ids.join(".")}`, _stats };
}

function resultFor({ gives, ...result }, { sources, manifest }) {
  if (!gives) return { type: "text", ...result };
  const source = sources.find(({ pack, name }) => `${pack}/${name}` === gives);
  if (!source) throw new Error(`nothing is at ${gives}`);
  const { name, icon, tint = tintOf(source.data) } = source.data;
  const { type } = manifest.packs.find((pack) => pack.name === source.pack);
  const documentUuid = `Compendium.${SYSTEM_ID}.${source.pack}.${type}.${source.id}`;
  return { type: "document", name, icon, tint, documentUuid, ...result };
}

function withResults(table, context) {
  let highest = 0;
  const results = table.results.map(({ weight = 1, ...result }) => ({
    weight,
    range: [highest + 1, (highest += weight)],
    ...resultFor(result, context),
  }));
  return { formula: `1d${highest}`, replacement: true, displayRoll: true, ...table, results };
}

export function compile({ file, pack, id, data }, context) {
  try {
    const { type, flags } = context.manifest.packs.find(({ name }) => name === pack) ?? {};
    if (!type) throw new Error(`system.json has no pack named ${pack}`);
    const [game] = file.split(path.sep);
    const tint = game in TINTS ? game : "neutral";
    const document = complete(type === "RollTable" ? withResults(data, context) : data, type, [[FIELDS[type]], [id]], {
      ...context,
      tint,
      source: flags?.[SYSTEM_ID].source,
    });
    const links = [...JSON.stringify(document).matchAll(/Compendium\.[\w-]+\.([\w-]+)\.\w+\.(\w+)/g)];
    const broken = links.find(
      ([, linked, target]) => !context.sources.some((source) => source.pack === linked && source.id === target),
    );
    if (broken) throw new Error(`${broken[0]} leads nowhere`);
    return document;
  } catch (error) {
    throw new Error(`packs/${file}: ${error.message}`, { cause: error });
  }
}

export async function buildPacks(manifest) {
  const sources = await readSources();
  const icons = new Map();
  const scratch = await mkdtemp(path.join(tmpdir(), "packs-"));
  try {
    for (const { name } of manifest.packs) await mkdir(path.join(scratch, name));
    for (const source of sources) {
      const document = compile(source, { manifest, sources, icons });
      await writeFile(path.join(scratch, source.pack, `${source.name}.json`), JSON.stringify(document));
    }
    for (const [icon, svg] of icons) await saveIcon(icon, svg);
    for (const pack of manifest.packs) await compilePack(path.join(scratch, pack.name), path.join(DIST, pack.path));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
