import { ask } from "../connection.js";
import { maybeLocalize } from "../language.js";
import { drawChat } from "./chat.js";
import { drawCompendiums, drawDirectory } from "./directories.js";
import { button, h, iconButton, redrawOn, select } from "./dom.js";

const TABS = {
  chat: ["comments", "Chat"],
  combat: ["shield", "Combat"],
  actors: ["users", "Actors"],
  items: ["suitcase", "Items"],
  compendium: ["book-atlas", "Compendiums"],
  settings: ["gears", "Settings"],
};

function drawCombat(panel) {
  const { combat, user } = game;
  const absent = () =>
    (canvas.tokens?.controlled ?? [])
      .map(({ document }) => document)
      .filter(({ id }) => !game.combat?.combatants.some(({ tokenId }) => tokenId === id));
  const row = (one) =>
    h(
      `li.directory-item${one === combat.combatant ? ".active" : ""}${one.isDefeated ? ".defeated" : ""}`,
      button(one.name, () => one.actor.sheet.render({ force: true })),
      one.initiative !== null
        ? h("strong.padded", String(one.initiative))
        : one.isOwner && iconButton("dice-d20", `Roll for ${one.name}`, () => combat.rollInitiative([one.id])),
    );
  const controls = [
    user.isGM && ["Add selected", () => TokenDocument.createCombatants(absent())],
    user.isGM && combat && ["Roll all", () => combat.rollAll()],
    user.isGM &&
      combat &&
      (combat.started ? ["Previous turn", () => combat.previousTurn()] : ["Begin combat", () => combat.startCombat()]),
    combat?.started && combat.combatant?.isOwner && ["Next turn", () => combat.nextTurn()],
    user.isGM && combat && ["End combat", () => combat.delete()],
  ];
  const title = combat?.started ? `Round ${combat.round}` : combat ? "Not started" : "No encounter";
  panel.replaceChildren(
    h(
      "div.directory-header",
      h("h2", title),
      h(
        "div.row",
        controls.filter(Boolean).map(([label, use]) => button(label, use)),
      ),
    ),
    h("ol.directory-list", (combat?.turns ?? []).filter(({ hidden }) => user.isGM || !hidden).map(row)),
  );
}

function drawSettings(panel) {
  const choice = ({ namespace, key, name, hint, choices }) => {
    const options = Object.fromEntries(Object.entries(choices).map(([value, label]) => [value, maybeLocalize(label)]));
    return [
      h(
        "label",
        maybeLocalize(name),
        select(options, game.settings.get(namespace, key), {
          onchange: ({ target }) => game.settings.set(namespace, key, target.value),
        }),
      ),
      h("small", maybeLocalize(hint)),
    ];
  };
  const menu = ({ label, hint, type: Menu }) => [
    button(maybeLocalize(label), () => new Menu().render(true)),
    h("small", maybeLocalize(hint)),
  ];
  const world = [
    ...[...game.settings.settings.values()].filter(({ config }) => config).flatMap(choice),
    ...[...game.settings.menus.values()].flatMap(menu),
  ];
  panel.replaceChildren(
    h(
      "div.stack.padded",
      game.user.isGM && world,
      button("Start the sandbox's world afresh", () => confirm("Delete this world?") && ask("restore")),
    ),
  );
}

export async function drawSidebar() {
  const panels = Object.fromEntries(
    Object.entries(TABS).map(([id, [, ariaLabel]]) => [id, h("section", { id, ariaLabel })]),
  );
  const show = (shown) => {
    for (const [id, panel] of Object.entries(panels)) panel.hidden = id !== shown;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === shown);
    panels.chat.firstChild?.scrollTo(0, 1e9);
  };
  const tabs = Object.entries(TABS).map(([id, [name, label]]) =>
    iconButton(name, label, () => show(id), { "data-tab": id }),
  );
  document.querySelector("#sidebar").append(h("nav", { ariaLabel: "Sidebar tabs" }, tabs), ...Object.values(panels));
  show("chat");
  const written = (...types) => types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));
  redrawOn(written("Actor", "Folder"), () => drawDirectory(panels.actors, "Actor", game.actors));
  redrawOn(written("Item", "Folder"), () => drawDirectory(panels.items, "Item", game.items));
  redrawOn(written("Combat", "Combatant", "ActiveEffect"), () => drawCombat(panels.combat));
  drawCompendiums(panels.compendium);
  drawSettings(panels.settings);
  await drawChat(panels.chat);
}
