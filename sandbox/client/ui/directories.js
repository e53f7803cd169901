import { PlainWindow } from "./dialogs.js";
import { button, contextMenu, draggable, h, iconButton } from "./dom.js";

const byName = (a, b) => a.name.localeCompare(b.name);
const list = (entries) => h("ul.directory-list", entries);
const folder = (name, entries) => h("li.folder", h("h2", name), list(entries));

function entry({ name, img, uuid }, type, ...controls) {
  const open = async () => (await fromUuid(uuid)).sheet.render({ force: true });
  return h(
    "li.directory-item",
    draggable({ type, uuid }),
    button([img && h("img", { src: img, alt: "", draggable: false }), name], open),
    ...controls,
  );
}

async function placeToken(actor) {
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
  element.oncontextmenu = (event) =>
    contextMenu(event, game.user.isGM ? [...gifts, ["Delete", () => document.delete()]] : []);
  return element;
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

function openPack(pack) {
  const importButton = ({ _id, name }) =>
    iconButton("download", `Import ${name}`, async () =>
      Actor.create(game.actors.fromCompendium(await pack.getDocument(_id))),
    );
  const content = () =>
    list(
      pack.index.contents
        .sort(byName)
        .map((one) =>
          entry(one, pack.documentName, pack.documentName === "Actor" && game.user.isGM && importButton(one)),
        ),
    );
  return new PlainWindow({ window: { title: pack.title }, position: { width: 300 }, content })
    .render({ force: true })
    .then(({ element }) => Object.assign(element.style, { left: `${innerWidth - 310}px` }));
}

export function drawCompendiums(panel) {
  const entries = (packs) =>
    packs
      .filter(({ visible }) => visible)
      .map((pack) =>
        h(
          "li.directory-item",
          { "data-pack": pack.collection },
          button(pack.title, () => openPack(pack)),
        ),
      );
  const folders = game.system.packFolders ?? [];
  const packsIn = (names) => game.packs.filter(({ metadata }) => names.includes(metadata.name));
  const loose = game.packs.filter(({ metadata }) => !folders.some(({ packs }) => packs.includes(metadata.name)));
  panel.replaceChildren(
    list([...folders.map(({ name, packs }) => folder(name, entries(packsIn(packs)))), ...entries(loose)]),
  );
  Hooks.callAll("renderCompendiumDirectory", {}, panel);
}
