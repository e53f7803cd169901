import { PACK_TYPES } from "../../common/world.js";
import { CompendiumCollection } from "../packs.js";
import { askFor, field, PlainWindow } from "./dialogs.js";
import { byName, entry, folder, list } from "./directories.js";
import { button, h, icon, iconButton, onDrop, select, withMenu } from "./dom.js";

const windows = new Map();

function contentsOf(pack) {
  const isWritable = game.user.isGM && !pack.locked;
  const row = (one) => {
    const bring = async () => Actor.create(game.actors.fromCompendium(await pack.getDocument(one._id)));
    const remove = () => pack.documentClass.deleteDocuments([one._id], { pack: pack.collection });
    const mayImport = pack.documentName === "Actor" && game.user.isGM;
    const element = entry(one, pack.documentName, mayImport && iconButton("download", `Import ${one.name}`, bring));
    return withMenu(element, () => (isWritable ? [["Delete", remove]] : []));
  };
  const element = h(
    "div",
    list(pack.index.contents.sort(byName).map(row)),
    isWritable && h("p", `Drop any ${pack.documentName} here to add a copy.`),
  );
  return onDrop(element, async ({ type, uuid }) => {
    const document = isWritable && type === pack.documentName && (await fromUuid(uuid));
    if (document && document.pack !== pack.collection) await pack.importDocument(document);
  });
}

async function openPack(pack) {
  const options = { window: { title: pack.title }, position: { width: 300 }, content: () => contentsOf(pack) };
  if (!windows.has(pack)) windows.set(pack, new PlainWindow(options));
  // It leaves a directory that is open in the sidebar clear, to drag from.
  await windows.get(pack).render({ force: true, position: { left: innerWidth - (pack.locked ? 310 : 630) } });
}

function createPack() {
  const types = Object.fromEntries(PACK_TYPES.map((type) => [type, type]));
  const controls = [
    field("Name", h("input", { name: "label", required: true })),
    field("Type", select(types, "", { name: "type" })),
  ];
  return askFor("Create Compendium", controls, (metadata) => CompendiumCollection.createCompendium(metadata));
}

function packEntry(pack) {
  const isWorld = pack.metadata.packageType === "world";
  const element = h(
    "li.directory-item",
    { "data-pack": pack.collection },
    button([pack.title, isWorld && pack.locked && icon("lock")], () => openPack(pack)),
  );
  const menu = [
    ["Toggle Edit Lock", () => pack.configure({ locked: !pack.locked })],
    ["Delete", () => confirm(`Delete ${pack.title}?`) && pack.deleteCompendium()],
  ];
  return withMenu(element, () => (isWorld && game.user.isGM ? menu : []));
}

export function drawCompendiums(panel) {
  const entries = (packs) => packs.filter(({ visible }) => visible).map(packEntry);
  const folders = game.system.packFolders ?? [];
  const isIn = ({ metadata }, names) => metadata.packageType === "system" && names.includes(metadata.name);
  const inFolder = ({ name, packs }) => folder(name, entries(game.packs.filter((pack) => isIn(pack, packs))));
  const loose = game.packs.filter((pack) => !folders.some(({ packs }) => isIn(pack, packs)));
  panel.replaceChildren(
    h("div.directory-header", game.user.isGM && button("Create Compendium", createPack)),
    list([...entries(loose), ...folders.map(inFolder)]),
  );
  for (const [pack, app] of windows) void (game.packs.get(pack.collection) === pack ? app.render() : app.close());
  Hooks.callAll("renderCompendiumDirectory", {}, panel);
}
