import { Document } from "../document.js";
import { generation } from "../address.js";
import { h } from "../ui/dom.js";

export const MODE_KEY = generation < 14 ? "rollMode" : "messageMode";
export const MODES = ["public", "gm", "blind", "self"].map((mode) => (generation < 14 ? `${mode}roll` : mode));
const LABELS = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];
export const MODE_NAMES = Object.fromEntries(MODES.map((mode, index) => [mode, LABELS[index]]));

const rebuilt = new WeakMap();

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
    source.author = source.author?.id ?? source.author ?? game.user.id;
    source.whisper &&= source.whisper.map((user) => user.id ?? user);
    source.timestamp ||= Date.now();
    source.rolls = source.rolls?.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    return super.clean(source);
  }

  /** Who speaks: the token or actor that is given, or else the selected token, the user's character or the user. */
  static getSpeaker({ token, alias, ...options } = {}) {
    const actor = options.actor instanceof Actor ? options.actor : undefined;
    const given =
      token?.document ?? token ?? (actor ? (actor.token ?? actor.getActiveTokens(false, true)[0]) : undefined);
    const speaking = given ?? (actor ? undefined : canvas.tokens?.controlled[0]?.document);
    const own = actor ?? speaking?.actor ?? game.user.character;
    return {
      scene: speaking?.parent.id ?? canvas.scene?.id ?? null,
      token: speaking?.id ?? null,
      actor: own?.id ?? null,
      alias: alias ?? (speaking ?? own ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter(({ isGM }) => isGM);
    if (/^players$/i.test(name)) return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].includes(name));
  }

  static {
    this[generation < 14 ? "applyRollMode" : "applyMode"] = applyMode;
  }

  async _preCreate(data, options, user) {
    if (options[MODE_KEY]) this.updateSource(applyMode({ whisper: this.whisper }, options[MODE_KEY]));
    return super._preCreate(data, options, user);
  }

  _adopt(source) {
    rebuilt.delete(this);
    return super._adopt(source);
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isRoll() {
    return this._source.rolls.length > 0;
  }

  get author() {
    return game.users.get(this._source.author);
  }

  get rolls() {
    if (!rebuilt.has(this))
      rebuilt.set(
        this,
        this._source.rolls.map((json) => Roll.fromJSON(json)),
      );
    return rebuilt.get(this);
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
    if (this.system.renderHTML) return this.#announced(await this.system.renderHTML({}));
    const content = h("div.message-content");
    const rollData = () => this.speakerActor?.getRollData();
    if (shown) content.innerHTML = await CONFIG.ux.TextEditor.enrichHTML(this.content, { rollData });
    if (this.isRoll && !content.childElementCount) {
      const drawn = this.rolls.map((roll) => roll.render({ isPrivate: !shown, message: this }));
      content.innerHTML = (await Promise.all(drawn)).join("");
    }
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
    return this.#announced(element, {
      message: this.toObject(),
      user: game.user,
      author: this.author,
      alias: this.alias,
    });
  }

  #announced(element, ...context) {
    Hooks.callAll("renderChatMessageHTML", this, element, ...context);
    return element;
  }
}

/** A private mode keeps the recipients that a message already has. */
export function applyMode(data, given) {
  const mode = !given || given === "roll" ? game.settings.get("core", MODE_KEY) : given;
  const { whisper = [], blind = false } = audienceOf(mode);
  const isKept = data.whisper?.length > 0 && MODES.slice(1, 3).includes(mode);
  return Object.assign(data, { whisper: isKept ? data.whisper : whisper, blind });
}

export function audienceOf(mode) {
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a ${MODE_KEY} of v${generation}`);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return [{}, { whisper: gms }, { whisper: gms, blind: true }, { whisper: [game.user.id] }][MODES.indexOf(mode)];
}
