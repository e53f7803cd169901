import { audienceOf, MODE_KEY, MODES } from "../documents/message.js";
import { maybeLocalize } from "../language.js";
import { generation } from "../address.js";
import { h, iconButton, saveDataToFile, select, withMenu } from "./dom.js";

const SHOWN_AT_START = 50;
const NOTICE_MS = 5000;
const MOST_NOTICES = 3;
const MODE_NAMES = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];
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

async function send(text) {
  if (!text || !Hooks.call("chatMessage", ui.chat, text, {})) return;
  const [, formula] = /^\/r(?:oll)? (.*)$/.exec(text) ?? [];
  await (formula ? new Roll(formula).toMessage() : ChatMessage.create({ content: text, ...audienceOf(MODES[0]) }));
}

function coreOptions() {
  const messageOf = (entry) => game.messages.get(entry.dataset.messageId);
  const option = (label, applies, use) => {
    const visible = (entry) => messageOf(entry).isOwner && applies(messageOf(entry));
    if (generation < 14) return { name: label, condition: visible, callback: (entry) => use(messageOf(entry)) };
    return { label, visible, onClick: (event, entry) => use(messageOf(entry)) };
  };
  const isPrivate = ({ whisper, blind }) => whisper.length > 0 || blind;
  const reveal = (message) => message.update({ whisper: [], blind: false });
  const conceal = (message) => message.update({ ...audienceOf(MODES[1]), blind: false });
  return [
    option("Reveal to Everyone", (message) => isPrivate(message) && message.isContentVisible, reveal),
    option("Make Private", (message) => !isPrivate(message), conceal),
    option(
      "Delete",
      () => true,
      (message) => message.delete(),
    ),
  ];
}

function menuFor(event, options) {
  const entry = event.target.closest(".chat-message");
  const shown = options.filter((option) => entry && option[generation < 14 ? "condition" : "visible"](entry));
  return shown.map((option) =>
    generation < 14
      ? [maybeLocalize(option.name), () => option.callback(entry)]
      : [maybeLocalize(option.label), (click) => option.onClick(click, entry)],
  );
}

export async function drawChat(panel) {
  ui.chat = {
    updateMessage: (message) => drawing.then(() => entryOf(message) && draw(message)),
    processMessage: send,
  };
  const options = coreOptions();
  Hooks.callAll("getChatMessageContextOptions", ui.chat, options);
  for (const list of [log, notices]) withMenu(list, (event) => menuFor(event, options));
  const modes = Object.fromEntries(MODES.map((mode, index) => [mode, MODE_NAMES[index]]));
  const mode = select(modes, game.settings.get("core", MODE_KEY), {
    ariaLabel: "Roll mode",
    onchange: () => game.settings.set("core", MODE_KEY, mode.value),
  });
  const input = h("input", { ariaLabel: "Chat message", placeholder: "Say something, or /r 2d6" });
  const onsubmit = (event) => {
    event.preventDefault();
    send(input.value.trim()).then(
      () => (input.value = ""),
      (error) => ui.notifications.error(Handlebars.escapeExpression(error.message)),
    );
  };
  const tools = h("div.chat-tools", mode, game.user.isGM && iconButton("floppy-disk", "Export Chat Log", exportLog));
  panel.append(log, h("form.stack", { onsubmit }, tools, input));
  document.querySelector("#board").append(notices);
  Hooks.on("createChatMessage", (message) => draw(message, { isNew: true, notify: true }));
  Hooks.on("updateChatMessage", (message) => draw(message));
  Hooks.on("deleteChatMessage", erase);
  await Promise.all(game.messages.contents.slice(-SHOWN_AT_START).map((message) => draw(message, { isNew: true })));
}
