/** `game.actors` and its like, which a system may subclass through `CONFIG.<Document>.collection`. */
import { DocumentSheetConfig } from "./applications/sheet-config.js";
import { DocumentCollection, reportInvalid } from "./collection.js";

export class WorldCollection extends DocumentCollection {
  static get instance() {
    return game.collections.get(this.documentName);
  }

  static registerSheet(...inputs) {
    DocumentSheetConfig.registerSheet(CONFIG[this.documentName].documentClass, ...inputs);
  }

  static unregisterSheet(...inputs) {
    DocumentSheetConfig.unregisterSheet(CONFIG[this.documentName].documentClass, ...inputs);
  }

  constructor() {
    const { documentName } = new.target;
    super(
      (source, options) => new CONFIG[documentName].documentClass(source, options),
      (error, id) => reportInvalid(`${documentName} [${id}]`, error),
    );
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  fromCompendium(document) {
    return { ...document.toObject(), _id: undefined, folder: null, _stats: { compendiumSource: document.uuid } };
  }

  async importFromCompendium(pack, id, changes = {}) {
    return this.documentClass.create({ ...this.fromCompendium(await pack.getDocument(id)), ...changes });
  }
}

const of = (documentName) => Object.assign(class extends WorldCollection {}, { documentName });

class Users extends of("User") {
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The first of those with the highest role. */
  getDesignatedUser(condition) {
    let chosen = null;
    for (const user of this) if ((!chosen || user.role > chosen.role) && condition(user)) chosen = user;
    return chosen;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends of("Scene") {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

class CombatEncounters extends of("Combat") {
  get active() {
    return this.find(({ active, scene }) => active && (!scene || scene === canvas.scene?.id));
  }
}

export const worldCollections = {
  Actors: of("Actor"),
  ChatMessages: of("ChatMessage"),
  CombatEncounters,
  Folders: of("Folder"),
  Items: of("Item"),
  Journal: of("JournalEntry"),
  Macros: of("Macro"),
  RollTables: of("RollTable"),
  Scenes,
  Users,
};
