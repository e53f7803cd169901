import { USERS } from "../server/new-world.js";
import { isPlain } from "./objects.js";
import { emptyWorld } from "./world.js";

/** A world as the sandbox stores it, with every list that it lacks. Anything else is an error that says why. */
export function checkedWorld(data) {
  if (!isPlain(data)) throw new Error("A world must be an object that holds lists of documents.");
  const world = emptyWorld();
  for (const [field, list] of Object.entries(data)) {
    if (!Object.hasOwn(world, field)) throw new Error(`A world has no list called "${field}".`);
    if (!Array.isArray(list) || !list.every((one) => typeof one?._id === "string"))
      throw new Error(`"${field}" must be a list of documents, each with an _id.`);
    world[field] = list;
  }
  const absent = Object.values(USERS).find((user) => !world.users.some(({ _id }) => _id === user._id));
  if (absent) throw new Error(`The world lacks the sandbox's user ${absent.name} [${absent._id}].`);
  return world;
}
