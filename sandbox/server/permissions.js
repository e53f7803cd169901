import { hasPermission, levelInPack, packOwnership, ROLES } from "../common/roles.js";
import { chainOf, COLLECTIONS, syntheticActor } from "../common/world.js";

const [INHERIT, OWNER] = [-1, 3];
const LOCKED = 2;
const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default ?? 0) >= OWNER;
const onlyChanges = (data, ...keys) => Object.keys(data).every((key) => key === "_id" || keys.includes(key));

function playerMay(world, user, { action, type, parent }, data) {
  const chain = chainOf(world, parent);
  const stored =
    action === "create"
      ? data
      : ((chain.at(-1)?.data ?? world)[COLLECTIONS[type]]?.find(({ _id }) => _id === data._id) ?? data);
  const tokenAt = ({ sceneId, tokenId }) =>
    world.scenes.find(({ _id }) => _id === sceneId)?.tokens.find(({ _id }) => _id === tokenId);
  /** The actor of a token or a combatant. An unlinked token's own changes count, its ownership among them. */
  const actorOf = (holder) => {
    const { actorId, actorLink, delta } = tokenAt(holder) ?? holder;
    const base = world.actors.find(({ _id }) => _id === actorId);
    return base && delta && !actorLink ? syntheticActor(base, delta) : base;
  };
  const holder = chain.find((link) => ["Actor", "Item"].includes(link.type));
  if (holder) return owns(user, holder.data);
  if (type === "JournalEntryPage") {
    const level = stored.ownership?.[user._id] ?? stored.ownership?.default ?? INHERIT;
    return action === "create" || level === INHERIT ? owns(user, chain[0].data) : level >= OWNER;
  }
  switch (type) {
    case "ChatMessage":
    case "Macro":
      return stored.author === user._id;
    case "Actor":
    case "Item":
    case "JournalEntry":
      return action === "update" && !data.ownership && owns(user, chain.length ? actorOf(chain.at(-1).data) : stored);
    case "Combatant":
      return action !== "delete" && owns(user, actorOf(stored));
    case "Token":
      return (
        action === "update" &&
        onlyChanges(data, "flags", "x", "y", "elevation", "rotation") &&
        owns(user, actorOf(stored))
      );
    case "Wall":
      return (
        action === "update" &&
        onlyChanges(data, "ds") &&
        ![stored.ds, data.ds].includes(LOCKED) &&
        hasPermission(world, user, "WALL_DOORS")
      );
    case "Combat":
      return action === "update" && onlyChanges(data, "round", "turn");
    case "User":
      return data._id === user._id && onlyChanges(data, "hotbar", "character", "flags");
    default:
      return false;
  }
}

/** An assistant may move the clock with no permission to change settings, and may never change the permissions. */
function maySet(world, user, data) {
  const { key } = world.settings.find(({ _id }) => _id === data._id) ?? data;
  if (key === "core.permissions") return false;
  return (key === "core.time" && user.role === ROLES.ASSISTANT) || hasPermission(world, user, "SETTINGS_MODIFY");
}

function may(world, user, operation, data) {
  const { type, pack } = operation;
  if (user.role === ROLES.GAMEMASTER) return true;
  if (pack) return levelInPack(packOwnership(world, pack), user) >= OWNER;
  if (type === "Setting") return maySet(world, user, data);
  if (user.role < ROLES.ASSISTANT) return playerMay(world, user, operation, data);
  return type !== "User" || !(data.role > user.role);
}

export function authorize(world, userId, operation) {
  const user = world.users.find(({ _id }) => _id === userId);
  const refused = operation.documents.find((data) => !may(world, user, operation, data));
  if (refused)
    throw new Error(`User ${user.name} lacks permission to ${operation.action} ${operation.type} [${refused._id}]`);
}
