import { generation } from "./address.js";

const numbered = (names, first = 0, step = 1) =>
  Object.fromEntries(names.split(" ").map((name, index) => [name, first + index * step]));

export const CONSTANTS = {
  ACTIVE_EFFECT_MODES: numbered("CUSTOM MULTIPLY ADD DOWNGRADE UPGRADE OVERRIDE"),
  ...(generation >= 14 && { ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS") }),
  BASE_DOCUMENT_TYPE: "base",
  CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  DOCUMENT_OWNERSHIP_LEVELS: numbered("INHERIT NONE LIMITED OBSERVER OWNER", -1),
  KEYBINDING_PRECEDENCE: numbered("PRIORITY NORMAL DEFERRED"),
  ...(generation >= 14 && { SETTING_SCOPES: { CLIENT: "client", WORLD: "world", USER: "user" } }),
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPLAY_MODES: numbered("NONE CONTROL OWNER_HOVER HOVER OWNER ALWAYS", 0, 10),
  TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", -2),
  USER_ROLES: numbered("NONE PLAYER TRUSTED ASSISTANT GAMEMASTER"),
};
