import { startsCollapsed } from "../address.js";
import { ask } from "../connection.js";
import { maybeLocalize } from "../language.js";
import { strict } from "../strict.js";
import { drawChat, showLatest } from "./chat.js";
import { drawCompendiums } from "./compendiums.js";
import { drawDirectory } from "./directories.js";
import { button, h, iconButton, redrawOn, select } from "./dom.js";
import { drawScenes } from "./scenes.js";

const TABS = {
  chat: ["comments", "Chat"],
  combat: ["shield", "Combat"],
  scenes: ["map", "Scenes"],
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

/** `ui.sidebar`. A click on the tab that is open collapses it. */
function sidebarOver(element, panels) {
  let expanded = !startsCollapsed;
  const sidebar = strict("ui.sidebar", {
    tabGroups: { primary: "chat" },
    get expanded() {
      return expanded;
    },
    expand: () => sidebar.toggleExpanded(true),
    collapse: () => sidebar.toggleExpanded(false),
    toggleExpanded(wanted = !expanded) {
      expanded = wanted;
      show();
      Hooks.callAll("collapseSidebar", sidebar, !expanded);
    },
    changeTab(tab, group) {
      if (group !== "primary" || !(tab in TABS)) throw new Error(`There is no tab "${tab}" in the group "${group}".`);
      sidebar.tabGroups.primary = tab;
      show();
    },
  });
  const isShown = (id) => expanded && id === sidebar.tabGroups.primary;
  const choose = (id) => {
    if (isShown(id)) return sidebar.collapse();
    sidebar.changeTab(id, "primary");
    if (!expanded) sidebar.expand();
  };
  const tabs = Object.entries(TABS).map(([id, [name, label]]) =>
    iconButton(name, label, () => choose(id), { "data-tab": id }),
  );
  const toggle = iconButton("caret-right", "Collapse or expand the sidebar", () => sidebar.toggleExpanded());
  function show() {
    element.classList.toggle("collapsed", !expanded);
    toggle.ariaExpanded = String(expanded);
    for (const [id, panel] of Object.entries(panels)) panel.hidden = !isShown(id);
    for (const tab of tabs) tab.ariaPressed = String(isShown(tab.dataset.tab));
    if (isShown("chat")) showLatest();
  }
  element.append(h("nav", { ariaLabel: "Sidebar tabs" }, tabs, toggle), ...Object.values(panels));
  show();
  return sidebar;
}

export async function drawSidebar() {
  const panels = Object.fromEntries(
    Object.entries(TABS).map(([id, [, ariaLabel]]) => [id, h("section", { id, ariaLabel })]),
  );
  ui.sidebar = sidebarOver(document.querySelector("#sidebar"), panels);
  const written = (...types) => types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));
  redrawOn(written("Actor", "Folder"), () => drawDirectory(panels.actors, "Actor", game.actors));
  redrawOn(written("Item", "Folder"), () => drawDirectory(panels.items, "Item", game.items));
  redrawOn([...written("Combat", "Combatant", "ActiveEffect"), "sandbox.viewed"], () => drawCombat(panels.combat));
  redrawOn([...written("Scene"), "sandbox.viewed"], () => drawScenes(panels.scenes));
  redrawOn(["sandbox.packs"], () => drawCompendiums(panels.compendium));
  drawSettings(panels.settings);
  await drawChat(panels.chat);
}
