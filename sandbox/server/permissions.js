import { chainOf, COLLECTIONS, syntheticActor } from "../common/world.js";

const [INHERIT, OWNER] = [-1, 3];
const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default ?? 0) >= OWNER;
const onlyChanges = (data, ...keys) => Object.keys(data).every((key) => key === "_id" || keys.includes(key));

function playerMay(world, user, { action, type, pack, parent }, data) {
  if (pack) return false;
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
    case "Combat":
      return action === "update" && onlyChanges(data, "round", "turn");
    case "User":
      return data._id === user._id && onlyChanges(data, "hotbar", "character", "flags");
    default:
      return false;
  }
}

export function authorize(world, userId, operation) {
  const user = world.users.find(({ _id }) => _id === userId);
  const refused = user.role < 3 && operation.documents.find((data) => !playerMay(world, user, operation, data));
  if (refused)
    throw new Error(`User ${user.name} lacks permission to ${operation.action} ${operation.type} [${refused._id}]`);
}
