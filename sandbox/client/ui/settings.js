import { ask } from "../connection.js";
import { maybeLocalize } from "../language.js";
import { button, h, select } from "./dom.js";

function controlFor({ namespace, key, type, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  const save = (given) => game.settings.set(namespace, key, given);
  if (typeof value === "boolean")
    return h("input", { type: "checkbox", checked: value, onchange: ({ target }) => save(target.checked) });
  const onchange = ({ target }) => save(typeof value === "number" ? Number(target.value) : target.value);
  if (!choices) return h("input", { type: typeof value === "number" ? "number" : "text", value, onchange });
  const labels = Object.entries(choices).map(([choice, label]) => [choice, maybeLocalize(label)]);
  return select(Object.fromEntries(labels), String(value), { onchange });
}

export function drawSettings(panel) {
  const setting = (config) => [
    h("label", maybeLocalize(config.name), controlFor(config)),
    h("small", maybeLocalize(config.hint)),
  ];
  const menu = ({ label, hint, type: Menu }) => [
    button(maybeLocalize(label), () => new Menu().render(true)),
    h("small", maybeLocalize(hint)),
  ];
  const { settings, menus } = game.settings;
  const { isGM } = game.user;
  panel.replaceChildren(
    h(
      "div.stack.padded",
      [...settings.values()].filter(({ config, scope }) => config && (isGM || scope !== "world")).flatMap(setting),
      [...menus.values()].filter(({ restricted }) => isGM || !restricted).flatMap(menu),
      button("Start the sandbox's world afresh", () => confirm("Delete this world?") && ask("restore")),
    ),
  );
}
