import { Document } from "../document.js";
import { generation } from "../address.js";
import { h } from "../ui/dom.js";

export const MODE_KEY = generation < 14 ? "rollMode" : "messageMode";
export const MODES = ["public", "gm", "blind", "self"].map((mode) => (generation < 14 ? `${mode}roll` : mode));

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static shape = {
    type: "base",
    system: {},
    author: null,
    timestamp: 0,
    content: "",
    flavor: "",
    speaker: { alias: "", actor: null },
    whisper: [],
    blind: false,
    rolls: [],
    sound: null,
  };

  static clean(source) {
    source.author ??= game.user.id;
    source.timestamp ||= Date.now();
    source.rolls = source.rolls?.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    return super.clean(source);
  }

  get author() {
    return game.users.get(this._source.author);
  }

  get rolls() {
    return this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  get isAuthor() {
    return this.author === game.user;
  }

  /** A whispered roll has an entry for everyone, though only some may read it. */
  get visible() {
    return (
      !this.whisper.length || this._source.rolls.length > 0 || this.isAuthor || this.whisper.includes(game.user.id)
    );
  }

  get isContentVisible() {
    if (!this._source.rolls.length || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  testUserPermission(user) {
    return user.isGM || this.author === user;
  }

  get alias() {
    return this.speaker.alias || this.author.name;
  }

  export() {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent.trim();
    const lines = [text, ...this.rolls.map(({ formula, total }) => `${formula} = ${total}`)].filter(Boolean);
    return [`[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`, ...lines].join("\n");
  }

  async renderHTML() {
    const shown = this.isContentVisible;
    const rolls = this.rolls.map((roll) =>
      h("div.dice-roll", h("div", shown ? roll.formula : "???"), h("div.dice-total", shown ? String(roll.total) : "?")),
    );
    const content = h("div.message-content");
    if (shown) content.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(this.content);
    if (rolls.length && !content.childElementCount) content.replaceChildren(...rolls);
    const to = this.whisper.length ? `To: ${this.whisper.map((id) => game.users.get(id).name).join(", ")}` : "";
    const header = h(
      "div.message-header",
      h("strong.message-sender", (shown && this.speaker.alias) || this.author.name),
      h("span", to),
    );
    const element = h(
      `li.chat-message.message${to && ".whisper"}`,
      { "data-message-id": this.id },
      header,
      shown && this.flavor && h("div.flavor-text", { innerHTML: this.flavor }),
      content,
    );
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }
}

export function audienceOf(mode) {
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a ${MODE_KEY} of v${generation}`);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return [{}, { whisper: gms }, { whisper: gms, blind: true }, { whisper: [game.user.id] }][MODES.indexOf(mode)];
}
