/** The names that a system finds when it loads. */
import { deepClone, expandObject, getProperty, mergeObject, randomID, setProperty } from "../common/objects.js";
import { ActorSheetV2, ApplicationV2, HandlebarsApplicationMixin, instances, ItemSheetV2 } from "./applications.js";
import { canvas } from "./canvas.js";
import { Roll } from "./dice.js";
import { LEVELS } from "./document.js";
import { ActiveEffect, Actor, Item, TokenDocument } from "./documents/actors.js";
import { Combat, Combatant } from "./documents/combat.js";
import { ChatMessage } from "./documents/message.js";
import {
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  User,
} from "./documents/others.js";
import { fields, TypeDataModel } from "./fields.js";
import { Hooks } from "./hooks.js";
import { fromUuid, fromUuidSync } from "./packs.js";
import { strict } from "./strict.js";
import { loadTemplates, renderTemplate } from "./templates.js";
import { enrichHTML } from "./text.js";
import { EffectSheet, FilePicker, ReadingSheet } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { notifications } from "./ui/notifications.js";

const DOCUMENTS = {
  Actor,
  Item,
  ActiveEffect,
  TokenDocument,
  Combat,
  Combatant,
  ChatMessage,
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  User,
};

function debounce(work, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  };
}

function namespace(name, members) {
  return strict(
    name,
    Object.fromEntries(
      Object.entries(members).map(([key, value]) => [
        key,
        value?.constructor === Object ? namespace(`${name}.${key}`, value) : value,
      ]),
    ),
  );
}

const sheetRegistry = (name) => ({
  registerSheet: (scope, Sheet, { types }) => types.forEach((type) => (CONFIG[name].sheetClasses[type] = Sheet)),
});

const documentConfig = (Class) => [
  Class.documentName,
  {
    documentClass: Class,
    dataModels: {},
    sheetClasses: {},
    trackableAttributes: {},
    defaultSheet: Class === ActiveEffect ? EffectSheet : ReadingSheet,
  },
];

const saveDataToFile = (data, type, download) =>
  h("a", { href: URL.createObjectURL(new Blob([data], { type })), download }).click();
const coreStatus = (id) => ({ id, name: `EFFECT.${id}`, img: "lib/fontawesome/svgs/solid/circle-half-stroke.svg" });

Object.assign(globalThis, DOCUMENTS, {
  Roll,
  Hooks,
  fromUuid,
  fromUuidSync,
  canvas: strict("canvas", canvas),
  ui: strict("ui", { notifications }),
  CONST: namespace("CONST", {
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    TOKEN_DISPOSITIONS: { HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, OWNER: 40, ALWAYS: 50 },
  }),
  CONFIG: strict("CONFIG", {
    ...Object.fromEntries(Object.values(DOCUMENTS).map(documentConfig)),
    Dice: { rolls: [Roll], randomUniform: Math.random },
    TextEditor: { enrichers: [] },
    sounds: { dice: "sounds/dice.wav" },
    statusEffects: ["dead", "blind", "invisible", "prone"].map(coreStatus),
    time: { roundTime: 0 },
  }),
  foundry: namespace("foundry", {
    abstract: { TypeDataModel },
    data: { fields },
    dice: { Roll },
    documents: { collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") } },
    applications: {
      instances,
      api: { ApplicationV2, HandlebarsApplicationMixin },
      apps: { FilePicker: { implementation: FilePicker } },
      handlebars: { loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { TextEditor: { implementation: { enrichHTML } } },
    },
    utils: {
      deepClone,
      expandObject,
      getProperty,
      mergeObject,
      randomID,
      setProperty,
      fromUuid,
      fromUuidSync,
      saveDataToFile,
      debounce,
      debouncedReload: debounce(() => location.reload(), 250),
    },
  }),
});
