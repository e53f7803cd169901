/** What follows from a user's role. The server and every tab ask the same code. */
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const PACK_SETTING = "compendiumConfiguration";

/** The lowest role that has each permission until `core.permissions` says otherwise. */
const USUAL_ROLES = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.GAMEMASTER,
  WALL_DOORS: ROLES.PLAYER,
};

const coreSetting = (world, name) =>
  JSON.parse(world.settings.find(({ key }) => key === `core.${name}`)?.value ?? "{}");

export function hasPermission(world, { role }, permission) {
  if (!(permission in USUAL_ROLES)) throw new Error(`The sandbox does not cover the permission ${permission}`);
  if (role === ROLES.GAMEMASTER) return true;
  return coreSetting(world, "permissions")[permission]?.includes(role) ?? role >= USUAL_ROLES[permission];
}

/** What a GM has configured stands in place of what the pack's manifest says. */
export const packOwnership = (world, collection, declared = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }) =>
  coreSetting(world, PACK_SETTING)[collection]?.ownership ?? declared;

/** A role has the best level that it or any role below it is given. */
export function levelInPack(ownership, { role }) {
  if (role === ROLES.GAMEMASTER) return LEVELS.OWNER;
  const given = Object.entries(ownership).map(([name, level]) => (ROLES[name] <= role && LEVELS[level]) || 0);
  return Math.max(LEVELS.NONE, ...given);
}
