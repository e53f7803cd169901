import { hasPermission } from "../../common/roles.js";
import { Document } from "../document.js";

/** The id of the scene in view, by the id of each user who is connected. */
export const online = new Map();

export class User extends Document {
  static documentName = "User";
  static shape = { name: null, role: 1, character: null, hotbar: {} };
  targets = new Set();

  get active() {
    return online.has(this.id);
  }

  get viewedScene() {
    return (this.isSelf ? canvas.scene?.id : online.get(this.id)) ?? null;
  }

  get isGM() {
    return this.role >= 3;
  }

  get isSelf() {
    return this === game.user;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  hasPermission(permission) {
    return hasPermission(game.data, this, permission);
  }

  can(permission) {
    return this.hasPermission(permission);
  }

  assignHotbarMacro(macro, slot) {
    return this.update({ [`hotbar.${slot}`]: macro.id });
  }
}

export class Macro extends Document {
  static documentName = "Macro";
  static shape = { name: null, type: "script", img: null, command: "", author: null, folder: null };

  async _preCreate() {
    this.updateSource({ author: game.user.id });
  }

  get isAuthor() {
    return this.author === game.user.id;
  }

  execute(scope = {}) {
    const AsyncFunction = async function () {}.constructor;
    return new AsyncFunction(...Object.keys(scope), this.command)(...Object.values(scope));
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";
  static shape = {
    name: null,
    img: null,
    description: "",
    formula: "",
    replacement: true,
    displayRoll: true,
    folder: null,
  };
  static embedded = ["TableResult"];

  getResultsForRoll(total) {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }
}

const plain = (documentName, shape, embedded = []) =>
  Object.assign(class extends Document {}, { documentName, shape, embedded });

export const Folder = plain("Folder", { name: null, type: "", folder: null, sort: 0 });
export const Setting = plain("Setting", { key: "", value: "" });
export const TableResult = plain("TableResult", {
  type: "text",
  name: "",
  img: null,
  description: "",
  documentUuid: null,
  range: [],
  weight: 1,
  drawn: false,
});
