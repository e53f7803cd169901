/** `CONFIG`, as it is before a system changes it. */
import { generation } from "./address.js";
import { JournalEntrySheet, PageSheet } from "./applications/journal.js";
import { moveBackend } from "./canvas/collisions.js";
import { TokenRuler } from "./canvas/token.js";
import { diceConfig, modeChoices } from "./dice/index.js";
import { ActiveEffect, Actor, Item } from "./documents/actors.js";
import { Combat, Combatant } from "./documents/combat.js";
import { JournalEntry, JournalEntryPage } from "./documents/journal.js";
import { ChatMessage } from "./documents/message.js";
import * as others from "./documents/others.js";
import { Level, RegionDocument, Scene, WallDocument } from "./documents/scene.js";
import { TokenDocument } from "./documents/token.js";
import { defineStatusEffects } from "./status-effects.js";
import { namespace } from "./strict.js";
import { TextEditor } from "./text.js";
import { EffectSheet, FilePicker, ReadingSheet } from "./ui/dialogs.js";
import { ChatLog } from "./ui/chat.js";
import { CombatTracker } from "./ui/combat-tracker.js";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./ui/directories.js";
import { ContextMenu } from "./ux/context-menu.js";
import { DragDrop } from "./ux/drag-drop.js";
import { TooltipManager } from "./ux/tooltip.js";
import { worldCollections } from "./world-collections.js";

const { Folder, Macro, RollTable, Setting, TableResult, User } = others;

export const DOCUMENTS = {
  ...{ Actor, Item, ActiveEffect, TokenDocument, Combat, Combatant, ChatMessage, Folder },
  ...{ JournalEntry, JournalEntryPage, Macro, RollTable, RegionDocument, Scene, Setting, TableResult, User },
  WallDocument,
  ...(generation >= 14 && { Level }),
};

const SHEETS = { ActiveEffect: EffectSheet, JournalEntry: JournalEntrySheet, JournalEntryPage: PageSheet };

const documentConfig = (documentClass) => ({
  documentClass,
  collection: Object.values(worldCollections).find((one) => one.documentName === documentClass.documentName),
  dataModels: {},
  typeLabels: {},
  typeIcons: {},
  trackableAttributes: {},
  defaultSheet: SHEETS[documentClass.documentName] ?? ReadingSheet,
});

const coreStatus = (id) => ({ id, name: `EFFECT.${id}`, img: "lib/fontawesome/svgs/solid/circle-half-stroke.svg" });

export const config = namespace("CONFIG", {
  ...Object.fromEntries(Object.values(DOCUMENTS).map((Class) => [Class.documentName, documentConfig(Class)])),
  Dice: diceConfig,
  TextEditor: { enrichers: [] },
  debug: {},
  sounds: { dice: "sounds/dice.wav" },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: { roundTime: 0, turnTime: 0 },
  ui: { chat: ChatLog, combat: CombatTracker, actors: ActorDirectory, items: ItemDirectory, journal: JournalDirectory },
  ux: namespace("CONFIG.ux", { ContextMenu, DragDrop, FilePicker, TextEditor, TooltipManager }),
});

defineStatusEffects(config, ["dead", "sleep", "stun", "prone", "blind", "invisible"].map(coreStatus));
config.Token.rulerClass = TokenRuler;
config.Token.movement = {
  defaultAction: "walk",
  actions: { walk: {}, fly: {}, blink: { teleport: true }, displace: { teleport: true } },
};
config.Canvas = namespace("CONFIG.Canvas", {
  polygonBackends: namespace("CONFIG.Canvas.polygonBackends", { move: moveBackend }),
});
config.Combat.initiative = { formula: null, decimals: 2 };
if (generation < 14) config.ActiveEffect.legacyTransferral = false;
else config.ChatMessage.modes = modeChoices;
