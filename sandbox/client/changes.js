/** Turns the changes that a caller asks for into those that the server is sent. */
import { diffObject, isPlain, mergeObject, withoutOperator } from "../common/objects.js";
import { applyChanges, COLLECTIONS } from "../common/world.js";

/** Entries of an embedded list change the documents with their ids, and leave the others. */
function mergeLists(stored, given) {
  const changed = stored.map((one) => mergeObject(one, given.find(({ _id }) => _id === one._id) ?? {}));
  return [...changed, ...given.filter(({ _id }) => !stored.some((one) => one._id === _id))];
}

/** The document's whole source as the changes would leave it, cleaned. */
export function sourceAfter(document, changes, options) {
  const Class = document.constructor;
  const source = document.toObject();
  const replacesSystem = "==system" in changes || ("system" in changes && options.recursive === false);
  if ("system" in source && (changes.type ?? source.type) !== source.type && !replacesSystem)
    throw new Error(`The type of this ${document.documentName} can change only if its system data is replaced whole.`);
  const lists = {};
  for (const name of Class.embedded) {
    const field = COLLECTIONS[name];
    if (!changes[field]) continue;
    const list = options.recursive === false ? changes[field] : mergeLists(source[field], changes[field]);
    const isKept = ({ _id }) => document[field].invalidDocumentIds.has(_id);
    lists[field] = list.map((one) => (isKept(one) ? one : CONFIG[name].documentClass.load(one)));
  }
  return Class.clean(applyChanges(source, { ...changes, ...lists }, options));
}

/** The cleaned value of every key that was given, whether it changed or not. */
function everyGiven(changes, before, after) {
  const given = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = withoutOperator(key);
    if (key.startsWith("-=")) {
      if (name in before) given[key] = null;
    } else if (name in after) {
      const isMerged = key === name && [value, before[name], after[name]].every(isPlain);
      given[key] = isMerged ? everyGiven(value, before[name], after[name]) : after[name];
    }
  }
  return given;
}

export function changesToSend(changes, before, after, { diff = true, recursive = true }) {
  if (recursive) return diff ? diffObject(before, after) : everyGiven(changes, before, after);
  const keys = Object.keys(diff ? diffObject(before, after) : changes).map(withoutOperator);
  return Object.fromEntries(keys.filter((key) => key in after).map((key) => [key, after[key]]));
}
