import { startsCollapsed } from "../address.js";
import { strict } from "../strict.js";
import { showLatest } from "./chat.js";
import { drawCompendiums } from "./compendiums.js";
import { h, iconButton, redrawOn } from "./dom.js";
import { drawScenes } from "./scenes.js";
import { drawSettings } from "./settings.js";

const TABS = {
  chat: ["comments", "Chat"],
  combat: ["shield", "Combat"],
  scenes: ["map", "Scenes"],
  actors: ["users", "Actors"],
  items: ["suitcase", "Items"],
  journal: ["book-open", "Journal"],
  compendium: ["book-atlas", "Compendiums"],
  settings: ["gears", "Settings"],
};

const panelOf = (id) => document.querySelector(`#sidebar > #${id}`);

/** `ui.sidebar`. A click on the tab that is open collapses it. */
function sidebarOver(element) {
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
    for (const id of Object.keys(TABS)) panelOf(id).hidden = !isShown(id);
    for (const tab of tabs) tab.ariaPressed = String(isShown(tab.dataset.tab));
    if (isShown("chat")) showLatest();
  }
  const panels = Object.entries(TABS).map(([id, [, ariaLabel]]) => h("section", { id, ariaLabel }));
  element.append(h("nav", { ariaLabel: "Sidebar tabs" }, tabs, toggle), ...panels);
  show();
  return sidebar;
}

export async function drawSidebar() {
  const element = document.querySelector("#sidebar");
  ui.sidebar = sidebarOver(element);
  const written = (...types) => types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));
  const applications = {
    chat: [],
    combat: [...written("Combat", "Combatant", "ActiveEffect"), "sandbox.viewed"],
    actors: written("Actor", "Folder"),
    items: written("Item", "Folder"),
    journal: written("JournalEntry", "Folder"),
  };
  for (const id of Object.keys(applications)) ui[id] = new CONFIG.ui[id]();
  for (const [id, hooks] of Object.entries(applications)) await redrawOn(hooks, () => ui[id].render({ force: true }));
  redrawOn([...written("Scene"), "sandbox.viewed"], () => drawScenes(panelOf("scenes")));
  redrawOn(["sandbox.packs"], () => drawCompendiums(panelOf("compendium")));
  drawSettings(panelOf("settings"));
  Hooks.callAll("renderSidebar", ui.sidebar, element, {}, {});
}
