/** The names that a system finds when it loads. */
import "./primitives.js";
import { deepClone, expandObject, getProperty, OPERATORS, randomID, setProperty } from "../common/objects.js";
import { generation } from "./address.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { detached } from "./applications/detached.js";
import { DialogV2 } from "./applications/dialog.js";
import { DocumentSheetV2 } from "./applications/document-sheet.js";
import { JournalEntrySheet } from "./applications/journal.js";
import { HandlebarsApplicationMixin } from "./applications/parts.js";
import { DocumentSheetConfig } from "./applications/sheet-config.js";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.js";
import { canvas } from "./canvas/canvas.js";
import { getTexture, PIXI } from "./canvas/pixi.js";
import { Token, TokenRuler } from "./canvas/token.js";
import { Collection } from "./collection.js";
import { config, DOCUMENTS } from "./config.js";
import { CONSTANTS } from "./constants.js";
import { DataField, DataModelValidationFailure } from "./data/field.js";
import * as holdingFields from "./data/holding-fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import * as valueFields from "./data/value-fields.js";
import { dice } from "./dice/index.js";
import { Document } from "./document.js";
import { elements } from "./forms/elements.js";
import { helpers } from "./forms/helpers.js";
import * as inputs from "./forms/inputs.js";
import { Hooks } from "./hooks.js";
import { i18n, Localization } from "./language.js";
import { CompendiumCollection } from "./packs.js";
import { namespace, strict, uncovered } from "./strict.js";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.js";
import { DocumentDirectory } from "./ui/directories.js";
import { saveDataToFile } from "./ui/dom.js";
import { notifications } from "./ui/notifications.js";
import { AbstractSidebarTab } from "./ui/sidebar-tab.js";
import * as utils from "./utils.js";
import { fromUuid, fromUuidSync, parseUuid } from "./uuids.js";
import { FormDataExtended } from "./ux/form-data.js";
import { SearchFilter } from "./ux/search-filter.js";
import { WorldCollection, worldCollections } from "./world-collections.js";

const OTHER_DOCUMENTS = ["Adventure", "Card", "Cards", "CombatantGroup", "Playlist", "PlaylistSound", "RegionBehavior"];
const VERSION_ONE = [
  "ActorSheet",
  "Application",
  "Dialog",
  "DocumentSheet",
  "FormApplication",
  "ItemSheet",
  "JournalSheet",
];

const { ContextMenu, DragDrop, FilePicker, TextEditor, TooltipManager } = config.ux;
const only = (pattern, members) => Object.fromEntries(Object.entries(members).filter(([name]) => pattern.test(name)));
const getDocumentClass = (name) => (name in config ? config[name].documentClass : undefined);
const standIns = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));

/** Wraps an object, and each plain object in it. */
function nested(wrap, name, members) {
  const inner = ([key, value]) => [key, value?.constructor === Object ? nested(wrap, `${name}.${key}`, value) : value];
  return wrap(name, Object.fromEntries(Object.entries(members).map(inner)));
}

const documents = { ...DOCUMENTS, ...standIns(OTHER_DOCUMENTS, (name) => uncovered(name, { documentName: name })) };
const CONST = nested(strict, "CONST", CONSTANTS);

const foundry = nested(namespace, "foundry", {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    instances,
    ...(generation >= 14 && { detached }),
    api: {
      ...{ ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      ...{ Application: ApplicationV2, Dialog: DialogV2, DocumentSheet: DocumentSheetV2 },
    },
    apps: { DocumentSheetConfig, FilePicker },
    elements,
    fields: only(/^(create\w+(Input|Group|Icon)|prepare|set)/, inputs),
    handlebars: { ...helpers, getTemplate, loadTemplates, renderTemplate },
    sheets: {
      ActorSheetV2,
      ItemSheetV2,
      ActorSheet: ActorSheetV2,
      ItemSheet: ItemSheetV2,
      journal: { JournalEntrySheet },
    },
    sidebar: {
      AbstractSidebarTab,
      DocumentDirectory,
      tabs: Object.fromEntries(Object.values(config.ui).map((Tab) => [Tab.name, Tab])),
    },
    ux: { ContextMenu, DragDrop, FormDataExtended, SearchFilter, TextEditor },
  },
  canvas: { getTexture, placeables: { Token, tokens: { TokenRuler } } },
  data: {
    fields: only(/Field$/, { DataField, ...valueFields, ...holdingFields }),
    validation: { DataModelValidationFailure },
    validators: { isValidId: valueFields.isValidId },
    // A system asks for this one to learn its generation.
    ...(generation < 14 && { ActiveEffectTypeDataModel: undefined }),
  },
  dice,
  documents: {
    ...documents,
    abstract: { WorldCollection },
    collections: { ...worldCollections, CompendiumCollection },
  },
  helpers: { Localization, interaction: { TooltipManager } },
  utils: {
    ...utils,
    ...{ Collection, deepClone, expandObject, getProperty, randomID, setProperty },
    ...{ fromUuid, fromUuidSync, getDocumentClass, parseUuid, saveDataToFile },
    debouncedReload: utils.debounce(() => location.reload(), 250),
  },
});
Object.assign(foundry, { CONST, CONFIG: config });
foundry.helpers.Hooks = Hooks;

Object.assign(
  globalThis,
  standIns(VERSION_ONE, (name) => uncovered(`ApplicationV1's ${name}`)),
  documents,
  generation >= 14 && { ...OPERATORS, _loc: (key, data) => i18n.localize(key, data) },
  {
    foundry,
    CONST,
    CONFIG: config,
    Collection,
    Hooks,
    PIXI,
    Roll: dice.Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  },
  {
    canvas: strict("canvas", canvas),
    ui: strict("ui", { notifications, activeWindow: null, context: null, windows: {} }),
  },
);

/** Bare names that have moved into a namespace still work, with a warning. */
const MOVED = {
  "applications.apps": ["DocumentSheetConfig", "FilePicker"],
  "applications.handlebars": ["getTemplate", "loadTemplates", "renderTemplate"],
  "applications.sheets": ["ActiveEffectConfig"],
  "applications.sidebar.tabs": ["ActorDirectory", "ChatLog", "CombatTracker", "ItemDirectory"],
  "applications.ux": ["ContextMenu", "DragDrop", "FormDataExtended", "SearchFilter", "TextEditor"],
  "canvas.placeables": ["Token"],
  "documents.collections": ["Actors", "CompendiumCollection", "Items", "Journal"],
};
for (const [home, names] of Object.entries(MOVED))
  for (const name of names)
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() {
        console.warn(`The global ${name} is deprecated. Use foundry.${home}.${name}.`);
        return getProperty(foundry, `${home}.${name}`);
      },
    });
