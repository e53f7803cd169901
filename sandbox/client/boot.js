/** Loads a built system as Foundry would: `init`, translations, documents, `setup`, the interface, `ready`. */
import "./globals.js";
import { COLLECTIONS } from "../common/world.js";
import { generation, hasCanvas, login } from "./address.js";
import { Collection, worldCollection } from "./collection.js";
import { ask, join, listen } from "./connection.js";
import { MODE_KEY, MODES } from "./documents/message.js";
import { online } from "./documents/others.js";
import { i18n } from "./language.js";
import { Pack } from "./packs.js";
import { onSettingWritten, settings } from "./settings.js";
import { strict } from "./strict.js";
import { fetchFile } from "./templates.js";
import { drawBoard } from "./ui/board.js";
import { h } from "./ui/dom.js";
import { drawSidebar } from "./ui/sidebar.js";
import { receive } from "./writes.js";

const WORLD_TYPES = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "Macro",
  "JournalEntry",
  "RollTable",
];

const { manifest, packs, world: example } = JSON.parse(await fetchFile("setup.json"));
const { world, active } = await join(login._id);
const inSystem = (path) => `systems/${manifest.id}/${path}`;
const channels = new Map();

function setPresence(scenes) {
  online.clear();
  for (const [id, scene] of Object.entries(scenes)) online.set(id, scene);
}

function onPresence(message) {
  const changed = game.users.filter((user) => user.active !== user.id in message.active);
  setPresence(message.active);
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

globalThis.game = strict("game", {
  ready: false,
  data: world,
  system: manifest,
  release: { generation },
  version: generation < 14 ? "13.347" : "14.361",
  modules: new Collection(),
  dice3d: undefined,
  itempiles: undefined,
  userId: login._id,
  i18n,
  settings,
  packs: new Collection(
    manifest.packs
      .map((pack) => `${manifest.id}.${pack.name}`)
      .map((id, index) => [id, new Pack(id, manifest.packs[index], packs[id])]),
  ),
  socket: {
    on: (channel, listener) => channels.set(channel, listener),
    emit: (channel, data) => void (manifest.socket && ask("emit", { channel, data })),
  },
  time: {
    worldTime: 0,
    advance: (seconds) => settings.set("core", "time", game.time.worldTime + seconds),
  },
  get user() {
    return game.users.get(login._id);
  },
  get combat() {
    return game.combats.find(({ active, scene }) => active && (!scene || scene === canvas.scene?.id)) ?? null;
  },
});

function onTime(time) {
  const delta = time - game.time.worldTime;
  game.time.worldTime = time;
  Hooks.callAll("updateWorldTime", time, delta);
}

settings.register("core", "time", { scope: "world", default: 0, onChange: onTime });
settings.register("core", MODE_KEY, {
  scope: "client",
  default: MODES[0],
  choices: Object.fromEntries(MODES.map((mode) => [mode, mode])),
});
game.time.worldTime = settings.get("core", "time");
for (const name of ["createSetting", "updateSetting"]) Hooks.on(name, onSettingWritten);
setPresence(active);

const imports = manifest.styles.map((style) => `@import "${inSystem(style.src ?? style)}" layer(system);`).join("");
await new Promise((onload, onerror) => document.head.append(h("style", { onload, onerror }, imports)));
for (const path of manifest.esmodules) await import(`../${inSystem(path)}`);
Hooks.callAll("init");

const EFFECT = { dead: "Dead", blind: "Blind", invisible: "Invisible", prone: "Prone" };
i18n.translations = {
  EFFECT,
  ...JSON.parse(await fetchFile(inSystem(manifest.languages.find(({ lang }) => lang === i18n.lang).path))),
};
Hooks.callAll("i18nInit");

for (const type of WORLD_TYPES) game[COLLECTIONS[type]] = worldCollection(type);
Object.defineProperties(game.scenes, {
  active: { get: () => game.scenes.find((scene) => scene.active) },
  viewed: { get: () => canvas.scene ?? undefined },
});
Object.defineProperty(game.users, "activeGM", {
  get: () => game.users.find((user) => user.active && user.isGM) ?? null,
});
for (const collection of [game.items, game.actors]) {
  collection.fromCompendium = (document) => ({
    ...document.toObject(),
    _id: undefined,
    folder: null,
    _stats: { compendiumSource: document.uuid },
  });
}
for (const type of [...WORLD_TYPES, "Setting"]) {
  const collection = type === "Setting" ? settings.storage : game[COLLECTIONS[type]];
  collection.follow(world[COLLECTIONS[type]]);
}
canvas.scene = game.scenes.active ?? null;
Hooks.callAll("setup");

drawBoard(example.hint);
await drawSidebar();
if (hasCanvas && canvas.scene) Hooks.callAll("canvasReady", canvas);
listen({
  operation: receive,
  presence: onPresence,
  socket: ({ channel, data, userId }) => channels.get(channel)?.(data, userId),
  reload: () => location.reload(),
});
game.ready = true;
Hooks.callAll("ready");
