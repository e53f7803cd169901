import { configureOwnership } from "./dialogs.js";
import { button, draggable, h, iconButton, withMenu } from "./dom.js";

export const byName = (a, b) => a.name.localeCompare(b.name);
export const list = (entries) => h("ul.directory-list", entries);
export const folder = (name, entries) => h("li.folder", h("h2", name), list(entries));

export function entry({ name, img, uuid }, type, ...controls) {
  const open = async () => (await fromUuid(uuid)).sheet.render({ force: true });
  return h(
    "li.directory-item",
    draggable({ type, uuid }),
    button([img && h("img", { src: img, alt: "", draggable: false }), name], open),
    ...controls,
  );
}

async function placeToken(actor) {
  if (!canvas.scene) return void ui.notifications.warn("View a scene first.");
  await canvas.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
}

function worldEntry(document) {
  const isActor = document.documentName === "Actor";
  const element = entry(
    document,
    document.documentName,
    game.user.isGM &&
      isActor &&
      iconButton("location-dot", `Place a token of ${document.name}`, () => placeToken(document)),
  );
  const gifts = isActor
    ? game.users
        .filter(({ isGM }) => !isGM)
        .map(({ id, name }) => [`Give to ${name}`, () => document.update({ [`ownership.${id}`]: 3 })])
    : [];
  const duplicate = () => document.clone({ name: `${document.name} (Copy)` }, { save: true, addSource: true });
  const menu = [
    ...gifts,
    ["Configure Ownership", () => configureOwnership(document)],
    ["Duplicate", duplicate],
    ["Delete", () => document.delete()],
  ];
  return withMenu(element, () => (game.user.isGM ? menu : []));
}

export function drawDirectory(panel, type, collection) {
  const shown = collection.filter((one) => one.testUserPermission(game.user, "LIMITED")).sort(byName);
  const inFolder = (wanted) => shown.filter((one) => one.folder === wanted).map(worldEntry);
  const header = h(
    "div.directory-header",
    h(
      "div.header-actions.stack",
      game.user.isGM && button(`Create ${type}`, () => CONFIG[type].documentClass.createDialog()),
    ),
  );
  panel.replaceChildren(
    header,
    list([
      ...game.folders.filter((one) => one.type === type).map((one) => folder(one.name, inFolder(one))),
      ...inFolder(null),
    ]),
  );
  Hooks.callAll(`render${type}Directory`, {}, panel);
}
