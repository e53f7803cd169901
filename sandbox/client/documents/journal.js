import { LEVELS } from "../../common/roles.js";
import { Document } from "../document.js";

const INHERIT = -1;

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static shape = { name: null, folder: null, sort: 0, ownership: { default: 0 } };
  static embedded = ["JournalEntryPage"];

  get folder() {
    return game.folders.get(this._source.folder) ?? null;
  }

  /** A limited entry shows only as a note on a map. */
  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static coreTypes = ["text", "image", "pdf", "video"];
  static shape = {
    name: null,
    type: "text",
    system: {},
    title: { show: true, level: 1 },
    text: { content: "", format: 1 },
    image: {},
    src: null,
    sort: 0,
    ownership: { default: INHERIT },
  };

  testUserPermission(user, level) {
    const own = this.ownership[user.id] ?? this.ownership.default;
    if (user.isGM || this.pack || own === INHERIT) return super.testUserPermission(user, level);
    return own >= (LEVELS[level] ?? level);
  }

  _onClickDocumentLink() {
    return this.parent.sheet.render({ force: true, pageId: this.id });
  }
}
