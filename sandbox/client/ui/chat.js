import { audienceOf, MODE_KEY, MODES } from "../documents/message.js";
import { maybeLocalize } from "../language.js";
import { generation } from "../address.js";
import { contextMenu, h, select } from "./dom.js";

const SHOWN_AT_START = 50;
const MODE_NAMES = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];
// Core's log is light whatever the theme.
const log = h("ol.chat-log.theme-light", { tabIndex: 0, ariaLabel: "Chat log" });
let drawing = Promise.resolve();

const entryOf = (message) => log.querySelector(`[data-message-id="${message.id}"]`);

/** An entry that appears late takes its place in time. */
function entryAfter(message) {
  const ids = [...game.messages.keys()];
  const later = new Set(ids.slice(ids.indexOf(message.id) + 1));
  return [...log.children].find(({ dataset }) => later.has(dataset.messageId)) ?? null;
}

function draw(message, isNew) {
  drawing = drawing
    .then(async () => {
      if (!message.visible || !game.messages.has(message.id)) return entryOf(message)?.remove();
      const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      const element = await message.renderHTML();
      if (!game.messages.has(message.id)) return;
      if (entryOf(message)) entryOf(message).replaceWith(element);
      else log.insertBefore(element, isNew ? null : entryAfter(message));
      while (log.children.length > 2 * SHOWN_AT_START) log.firstChild.remove();
      if (isNew || isAtEnd) log.scrollTop = log.scrollHeight;
    })
    .catch(console.error);
  return drawing;
}

async function send(text) {
  if (!text || !Hooks.call("chatMessage", ui.chat, text, {})) return;
  const [, formula] = /^\/r(?:oll)? (.*)$/.exec(text) ?? [];
  await (formula ? new Roll(formula).toMessage() : ChatMessage.create({ content: text, ...audienceOf(MODES[0]) }));
}

function menuFor(event, options) {
  const entry = event.target.closest(".chat-message");
  const shown = options.filter((option) => entry && option[generation < 14 ? "condition" : "visible"](entry));
  contextMenu(
    event,
    shown.map((option) =>
      generation < 14
        ? [maybeLocalize(option.name), () => option.callback(entry)]
        : [maybeLocalize(option.label), (click) => option.onClick(click, entry)],
    ),
  );
}

export async function drawChat(panel) {
  ui.chat = {
    updateMessage: async (message) => (await drawing, entryOf(message) && draw(message, false)),
    processMessage: send,
  };
  const options = [];
  Hooks.callAll("getChatMessageContextOptions", ui.chat, options);
  log.oncontextmenu = (event) => menuFor(event, options);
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
  panel.append(log, h("form.stack", { onsubmit }, mode, input));
  Hooks.on("createChatMessage", (message) => draw(message, true));
  Hooks.on("updateChatMessage", (message) => draw(message, false));
  Hooks.on("deleteChatMessage", (message) => entryOf(message)?.remove());
  await Promise.all(game.messages.contents.slice(-SHOWN_AT_START).map((message) => draw(message, true)));
}
