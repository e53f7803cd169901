/** Loads a built system as Foundry would: `init`, translations, documents, `setup`, the interface, `ready`. */
import "./globals.js";
import { PACK_SETTING } from "../common/roles.js";
import { applyOperation, COLLECTIONS, WORLD_TYPES } from "../common/world.js";
import { generation, hasCanvas, login } from "./address.js";
import { Collection } from "./collection.js";
import { DOCUMENTS } from "./config.js";
import { ask, join, listen } from "./connection.js";
import { MODE_KEY, MODES } from "./documents/message.js";
import { online } from "./documents/others.js";
import { keybindings, keyboard } from "./keyboard.js";
import { i18n, Localization, setTranslations } from "./language.js";
import { addSystemPacks, followWorldPacks } from "./packs.js";
import { onSettingWritten, settings } from "./settings.js";
import { strict } from "./strict.js";
import { fetchFile } from "./templates.js";
import { receive } from "./writes.js";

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

const newGame = (world, manifest, model) =>
  strict("game", {
    ready: false,
    data: world,
    system: manifest,
    model,
    canvas,
    world: { id: "sandbox", title: "Sandbox", flags: {} },
    clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text) },
    release: { generation },
    version: generation < 14 ? "13.347" : "14.361",
    modules: new Collection(),
    dice3d: undefined,
    itempiles: undefined,
    userId: login._id,
    i18n,
    settings,
    keyboard,
    keybindings,
    collections: new Collection(),
    documentTypes: {},
    packs: new Collection(),
    socket: {
      on: (channel, listener) => channels.set(channel, listener),
      emit: (channel, data) => void (manifest.socket && ask("emit", { channel, data })),
    },
    time: {
      worldTime: 0,
      advance: (seconds, options) => settings.set("core", "time", game.time.worldTime + seconds, options),
    },
    get user() {
      return game.users.get(login._id);
    },
    get combat() {
      return game.combats.active ?? null;
    },
  });

function onPackWritten({ operation }) {
  applyOperation(game.data, operation);
  followWorldPacks();
  Hooks.callAll("sandbox.packs");
}

function onTime(time, options, userId) {
  const delta = time - game.time.worldTime;
  game.time.worldTime = time;
  Hooks.callAll("updateWorldTime", time, delta, options, userId);
}

function registerCoreSettings() {
  settings.register("core", "time", { scope: "world", default: 0, onChange: onTime });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  settings.register("core", MODE_KEY, {
    scope: "client",
    default: MODES[0],
    choices: Object.fromEntries(MODES.map((mode) => [mode, mode])),
  });
  // v14 keeps the old setting, which no longer follows what the user chooses.
  if (generation >= 14)
    settings.register("core", "rollMode", { scope: "client", default: "publicroll", replacedBy: "core.messageMode" });
  settings.register("core", "permissions", { scope: "world", default: {} });
  settings.register("core", PACK_SETTING, {
    scope: "world",
    default: {},
    onChange: () => Hooks.callAll("sandbox.packs"),
  });
  Hooks.on("createSetting", onSettingWritten);
  Hooks.on("updateSetting", (setting, changes, ...rest) => onSettingWritten(setting, ...rest));
}

/** The page gives `loadSystem()`, which runs the system's scripts, and `drawInterface()`. */
export async function startGame({ manifest, model, packs }, { loadSystem, drawInterface }) {
  const { world, active } = await join(login._id);
  globalThis.game = newGame(world, manifest, model);
  registerCoreSettings();
  addSystemPacks(packs);
  followWorldPacks();
  game.time.worldTime = settings.get("core", "time");
  setPresence(active);

  const documentClasses = Object.values(DOCUMENTS);
  for (const { documentName, TYPES } of documentClasses) game.documentTypes[documentName] = TYPES;

  await loadSystem();
  Hooks.callAll("init");

  const languages = (manifest.languages ?? []).filter(({ lang }) => lang === i18n.lang);
  setTranslations(
    await Promise.all(languages.map(async ({ path }) => JSON.parse(await fetchFile(`systems/${manifest.id}/${path}`)))),
  );
  for (const { documentName, TYPES } of documentClasses) {
    const { typeLabels, dataModels } = CONFIG[documentName];
    for (const type of TYPES) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const Model of Object.values(dataModels)) Localization.localizeDataModel(Model);
  }
  Hooks.callAll("i18nInit");

  for (const type of WORLD_TYPES) game.collections.set(type, (game[COLLECTIONS[type]] = new CONFIG[type].collection()));
  for (const type of [...WORLD_TYPES, "Setting"]) {
    const collection = type === "Setting" ? settings.storage : game[COLLECTIONS[type]];
    collection.follow(world[COLLECTIONS[type]]);
  }
  canvas.scene = game.scenes.active ?? null;
  Hooks.callAll("setup");

  await drawInterface();
  if (hasCanvas && canvas.scene) Hooks.callAll("canvasReady", canvas);
  listen({
    operation: (message) => (message.operation.type === "Compendium" ? onPackWritten(message) : receive(message)),
    presence: onPresence,
    socket: ({ channel, data, userId }) => channels.get(channel)?.(data, userId),
    reload: () => location.reload(),
  });
  game.ready = true;
  Hooks.callAll("ready");
}
