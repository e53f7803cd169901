import { audienceOf, MODE_KEY, MODE_NAMES, MODES } from "../documents/message.js";
import { h, iconButton, saveDataToFile, select } from "./dom.js";
import { AbstractSidebarTab, menuEntry } from "./sidebar-tab.js";

const SHOWN_AT_START = 50;
const NOTICE_MS = 5000;
const MOST_NOTICES = 3;
// Core's log is light whatever the theme.
const log = h("ol.chat-log.theme-light", { tabIndex: 0, ariaLabel: "Chat log" });
const notices = h("ol.theme-light", { id: "chat-notifications", ariaLabel: "New messages" });
let drawing = Promise.resolve();

const entryOf = (message, list = log) => list.querySelector(`[data-message-id="${message.id}"]`);
const inTurn = (work) => (drawing = drawing.then(work).catch(console.error));
const isLogShown = () => ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat";

function erase(message) {
  for (const list of [log, notices]) entryOf(message, list)?.remove();
}

/** An entry that appears late takes its place in time. */
function entryAfter(message) {
  const ids = [...game.messages.keys()];
  const later = new Set(ids.slice(ids.indexOf(message.id) + 1));
  return [...log.children].find(({ dataset }) => later.has(dataset.messageId)) ?? null;
}

async function drawEntry(message, isNew) {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  const element = await message.renderHTML();
  if (entryOf(message)) entryOf(message).replaceWith(element);
  else log.insertBefore(element, isNew ? null : entryAfter(message));
  while (log.children.length > 2 * SHOWN_AT_START) log.firstChild.remove();
  if (isNew || isAtEnd) log.scrollTop = log.scrollHeight;
}

/** While the log is out of sight a new message is drawn a second time, beside the sidebar, and soon fades. */
async function drawNotice(message) {
  const element = await message.renderHTML();
  if (entryOf(message, notices)) return entryOf(message, notices).replaceWith(element);
  notices.append(element);
  while (notices.children.length > MOST_NOTICES) notices.firstChild.remove();
  setTimeout(async () => {
    await entryOf(message, notices)?.animate({ opacity: 0 }, 300).finished;
    entryOf(message, notices)?.remove();
  }, NOTICE_MS);
}

const draw = (message, { isNew = false, notify = false } = {}) =>
  inTurn(async () => {
    const belongs = () => message.visible && game.messages.has(message.id);
    if (belongs()) await drawEntry(message, isNew);
    if (belongs() && ((notify && !isLogShown()) || entryOf(message, notices))) await drawNotice(message);
    if (!belongs()) erase(message);
  });

export function showLatest() {
  notices.replaceChildren();
  log.scrollTop = log.scrollHeight;
}

function exportLog() {
  const text = game.messages.map((message) => message.export()).join("\n---------------------------\n");
  saveDataToFile(text, "text/plain", "chat-log.txt");
}

function drawForm(send) {
  const mode = select(MODE_NAMES, game.settings.get("core", MODE_KEY), {
    ariaLabel: "Roll mode",
    onchange: () => game.settings.set("core", MODE_KEY, mode.value),
  });
  const input = h("input", { ariaLabel: "Chat message", placeholder: "Say something, or /r 2d6" });
  const onsubmit = (event) => {
    event.preventDefault();
    send(input.value.trim()).then(
      () => (input.value = ""),
      (error) => ui.notifications.error(error, { console: false }),
    );
  };
  const tools = h("div.chat-tools", mode, game.user.isGM && iconButton("floppy-disk", "Export Chat Log", exportLog));
  return h("form.stack", { onsubmit }, tools, input);
}

export class ChatLog extends AbstractSidebarTab {
  static tabName = "chat";
  static DEFAULT_OPTIONS = { actions: { expandRoll: (event, roll) => roll.classList.toggle("expanded") } };

  async _renderHTML() {
    return this.element.contains(log) ? null : [log, drawForm((text) => this.processMessage(text))];
  }

  /** The log is drawn once, and then kept a message at a time. */
  _replaceHTML(children, content) {
    if (children) super._replaceHTML(children, content);
  }

  async _onFirstRender() {
    const options = { fixed: true, hookName: "getChatMessageContextOptions", parentClassHooks: false };
    const { menuItems } = this._createContextMenu(this._getEntryContextOptions, ".chat-message", options);
    new CONFIG.ux.ContextMenu(notices, ".chat-message", menuItems, { fixed: true, jQuery: false });
    notices.addEventListener("click", (event) => {
      const target = event.target.closest("[data-action]");
      const action = this.options.actions[target?.dataset.action];
      (action?.handler ?? action)?.call(this, event, target);
    });
    document.querySelector("#board").append(notices);
    Hooks.on("createChatMessage", (message) => draw(message, { isNew: true, notify: true }));
    Hooks.on("updateChatMessage", (message) => draw(message));
    Hooks.on("deleteChatMessage", erase);
    await Promise.all(game.messages.contents.slice(-SHOWN_AT_START).map((message) => draw(message, { isNew: true })));
  }

  _getEntryContextOptions() {
    const messageOf = (entry) => game.messages.get(entry.dataset.messageId);
    const option = (label, applies, use) =>
      menuEntry(
        label,
        (entry) => messageOf(entry).isOwner && applies(messageOf(entry)),
        (entry) => use(messageOf(entry)),
      );
    const isPrivate = ({ whisper, blind }) => whisper.length > 0 || blind;
    const reveal = (message) => message.update({ whisper: [], blind: false });
    const conceal = (message) => message.update({ ...audienceOf(MODES[1]), blind: false });
    return [
      option("Reveal to Everyone", (message) => isPrivate(message) && message.isContentVisible, reveal),
      option("Make Private", (message) => !isPrivate(message), conceal),
      option("Delete", Boolean, (message) => message.delete()),
    ];
  }

  updateMessage(message) {
    return drawing.then(() => entryOf(message) && draw(message));
  }

  async scrollBottom() {
    log.scrollTop = log.scrollHeight;
  }

  async processMessage(text) {
    if (!text || !Hooks.call("chatMessage", this, text, {})) return;
    const Message = ChatMessage.implementation;
    const [, formula, flavor] = /^\/r(?:oll)? ([^#]*)(?:#(.*))?$/.exec(text) ?? [];
    if (!formula) return Message.create({ content: text });
    const data = Message.getSpeakerActor(Message.getSpeaker())?.getRollData();
    return Roll.create(formula, data).toMessage({ flavor: flavor?.trim() });
  }
}
