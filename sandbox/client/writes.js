/** The write cycle: hooks and validation on the asking tab, permission on the server, and the change on every tab. */
import { deepClone, expandObject, getProperty, randomID, setProperty } from "../common/objects.js";
import { applyOperation, COLLECTIONS, storedPack } from "../common/world.js";
import { generation } from "./address.js";
import { changesToSend, sourceAfter } from "./changes.js";
import { ask } from "./connection.js";
import { cleanOrThrow } from "./data/model.js";
import { cleanHTML, diffObject, isEmpty } from "./utils.js";
import { resolve } from "./uuids.js";

const HANDLERS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" };
const results = new Map();

function collectionOf(type, { parent, pack }) {
  if (pack && !parent) return game.packs.get(pack)._documents;
  return type === "Setting" ? game.settings.storage : (parent ?? game)[COLLECTIONS[type]];
}

function find(type, { parent, pack }, id) {
  if (type === "Actor" && parent) return parent.actor;
  if (pack && !parent) game.packs.get(pack)._load(id);
  const collection = collectionOf(type, { parent, pack });
  return collection.get(id) ?? collection.getInvalid(id, { strict: false });
}

function existing(type, place, id) {
  const document = find(type, place, id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

function checkPack(type, { parent, pack = parent?.pack }) {
  if (!pack) return;
  const { locked, documentName } = game.packs.get(pack) ?? {};
  if (!documentName) throw new Error(`The compendium "${pack}" does not exist.`);
  if (locked) throw new Error(`You may not modify the locked compendium "${pack}".`);
  if (!parent && type !== documentName) throw new Error(`The compendium "${pack}" cannot hold any ${type}.`);
}

/** The server's cleaning of declared HTML, done here because a worker has no DOM. */
function sanitize(type, source) {
  const declared = game.system.documentTypes?.[type]?.[source.type]?.htmlFields ?? [];
  for (const path of ["content", "text.content", ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(source, path);
    if (typeof html === "string" && html) setProperty(source, path, cleanHTML(html));
  }
  return source;
}

/** Invalid data is reported, and left out of the write. */
function ifValid(work) {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return void ui.notifications.error(Handlebars.escapeExpression(error.message));
  }
}

/** Adding or removing combatants leaves the turn with whoever has it, or with the next if they go. */
function turnAfter(action, documents, combat) {
  const { combatant, turns } = combat;
  const isStaying = ({ id }) => !documents.some(({ _id }) => _id === id);
  const added =
    action === "create" ? documents.map((data) => new CONFIG.Combatant.documentClass(data, { parent: combat })) : [];
  return [...turns.filter(isStaying), ...added].filter(
    (one) => one !== combatant && combat._sortCombatants(one, combatant) < 0,
  ).length;
}

async function send(action, type, documents, { parent, pack = parent?.pack, ...options }) {
  if (!documents.length) return [];
  if (type === "Combatant" && action !== "update" && parent.started && parent.combatant)
    options.combatTurn = turnAfter(action, documents, parent);
  const requestId = randomID();
  await ask("write", { operation: { action, type, pack, parent: parent?.uuid, documents, options } }, requestId);
  const written = results.get(requestId);
  results.delete(requestId);
  return written;
}

function identified(Class, data) {
  for (const name of Class.embedded) {
    const field = COLLECTIONS[name];
    if (data[field])
      data[field] = data[field].map((one) =>
        identified(CONFIG[name].documentClass, { ...(one.toObject?.() ?? one), _id: one._id ?? randomID() }),
      );
  }
  return data;
}

export async function create(Class, list, options) {
  checkPack(Class.documentName, options);
  const documents = [];
  for (const given of list) {
    const data = identified(Class, expandObject(given.toObject?.() ?? given));
    const document = ifValid(
      () =>
        new Class(
          { ...data, _id: (options.keepId && data._id) || randomID() },
          { parent: options.parent, pack: options.pack },
        ),
    );
    const asked = generation >= 14 && deepClone(data);
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    // From v14 on, what `_preCreate` writes into its data reaches the document.
    const added = asked ? diffObject(asked, data) : {};
    if (!isEmpty(added)) document.updateSource(added);
    if (Hooks.call(`preCreate${Class.documentName}`, document, data, options, game.user.id))
      documents.push(sanitize(Class.documentName, document.toObject()));
  }
  return send("create", Class.documentName, documents, options);
}

export async function update(Class, list, options) {
  const type = Class.documentName;
  checkPack(type, options);
  const diffs = [];
  for (const given of list) {
    let changes = expandObject(given);
    const document = existing(type, options, changes._id);
    // From v14 on, changes are migrated and cleaned before `_preUpdate` sees them.
    if (generation >= 14) changes = Class.migrate(changes, document.type);
    const schema = generation >= 14 && changes.system && CONFIG[type].dataModels[changes.type ?? document.type]?.schema;
    if (schema && !ifValid(() => cleanOrThrow(schema, changes.system, { partial: true }))) continue;
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) continue;
    changes = expandObject(changes);
    if (generation < 14) changes = Class.migrate(changes, document.type);
    const after = ifValid(() => sanitize(type, sourceAfter(document, changes, options)));
    if (!after) continue;
    const sent = {
      ...changesToSend(changes, document._source, JSON.parse(JSON.stringify(after)), options),
      _id: document.id,
    };
    if (Object.keys(sent).length > 1) diffs.push(sent);
  }
  return send("update", type, diffs, options);
}

export async function remove(Class, ids, options) {
  const type = Class.documentName;
  checkPack(type, options);
  const allowed = [];
  for (const document of ids.map((id) => existing(type, options, id))) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.user.id)) allowed.push({ _id: document.id });
  }
  return send("delete", type, allowed, options);
}

function refresh({ action, type, pack, documents }, parent) {
  if (parent) {
    let root = parent;
    while (root.parent && root.documentName !== "Token") root = root.parent;
    return root.reset();
  }
  const collection = collectionOf(type, { pack });
  const holder = pack ? storedPack(game.data, pack) : game.data;
  for (const { _id } of documents) {
    if (action === "delete") collection.delete(_id);
    else if (collection.has(_id)) collection.get(_id).reset();
    else collection.load(holder[COLLECTIONS[type]].findLast((source) => source._id === _id));
  }
}

export function receive({ operation, userId, requestId }) {
  const { action, type, pack, documents, options } = operation;
  const parent = operation.parent && resolve(operation.parent);
  const before = documents.map(({ _id }) => find(type, { parent, pack }, _id));
  applyOperation(game.data, operation);
  refresh(operation, parent);
  const touched = action === "delete" ? before : documents.map(({ _id }) => find(type, { parent, pack }, _id));
  game.packs.get(pack)?._onWritten();
  if (userId === game.user.id && requestId) results.set(requestId, touched);

  const bases = [parent?.parent, parent, ...touched].filter((one) => one?.documentName === "Actor" && !one.isToken);
  for (const token of bases.length ? game.scenes.contents.flatMap((scene) => scene.tokens.contents) : [])
    if (bases.includes(token.baseActor)) token.reset();
  const { render = true } = options;
  touched.forEach((document, index) => {
    const data = action === "delete" ? [] : [deepClone(documents[index])];
    try {
      document[HANDLERS[action]](...data, options, userId);
    } catch (error) {
      console.error(error);
    }
    if (action === "delete") for (const app of Object.values(document.apps)) app.close();
    else if (render) document.render();
    if (action === "create" && options.renderSheet && userId === game.user.id) document.sheet.render({ force: true });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? data : []), options, userId);
  });
  for (let holder = parent; holder && render; holder = holder.parent) holder.render();
  Hooks.callAll(pack ? "sandbox.packs" : "sandbox.written", type);
}
