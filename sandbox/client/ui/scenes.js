import { askFor, configureOwnership, field } from "./dialogs.js";
import { button, h, icon, iconButton, menuButton } from "./dom.js";

const mayView = (scene) =>
  game.user.isGM || scene.active || (scene.navigation && scene.testUserPermission(game.user, "LIMITED"));

const createScene = () =>
  askFor("Create Scene", field("Name", h("input", { name: "name" })), ({ name }) =>
    Scene.create({ name: name.trim() || "Scene" }),
  );

function entry(scene) {
  const { name, active } = scene;
  const menu = () => [
    ["Configure Ownership", () => configureOwnership(scene)],
    ["Delete", () => confirm(`Delete ${name}?`) && scene.delete()],
  ];
  return h(
    "li.directory-item",
    button([name, active && icon("bullseye")], () => scene.view(), { ariaPressed: String(scene.isView) }),
    game.user.isGM && [
      iconButton("bullseye", `Activate ${name}`, () => scene.activate(), { disabled: active }),
      menuButton("ellipsis-vertical", `Manage ${name}`, menu),
    ],
  );
}

export function drawScenes(panel) {
  const scenes = game.scenes.filter(mayView).sort((a, b) => a.name.localeCompare(b.name));
  panel.replaceChildren(
    h("div.directory-header", game.user.isGM && button("Create Scene", createScene)),
    h("ul.directory-list", scenes.map(entry)),
  );
}
