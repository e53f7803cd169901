export { attack, block } from "./attack.ts";
export { check } from "./check.ts";
export { learnSkill, recover, respite, town } from "./downtime.ts";
export { equip } from "./equip.ts";
export { create, learnSpell, levelUp } from "./growth.ts";
export { wound } from "./harm.ts";
export { condition, damage, heal, setLife } from "./health.ts";

export { dismiss, use } from "./use.ts";
