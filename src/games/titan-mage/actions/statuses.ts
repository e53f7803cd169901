import { DEAD, DEFEATED, type Status, status } from "../../../kernel/data/index.ts";
import { iconPath } from "../../../kernel/utils/index.ts";
import { creatureOf, statusId } from "../data/actor/creature.ts";
import { CONDITIONS } from "../rules/state.ts";
import { condition, setLife } from "./health.ts";

const ICONS = {
  blinded: iconPath("sight-disabled"),
  chilled: iconPath("snowflake-1"),
  exhausted: iconPath("tired-eye"),
  fallen: iconPath("falling"),
  feared: iconPath("terror"),
  grappled: iconPath("grab"),
  paralyzed: iconPath("static"),
  bleed: iconPath("bleeding-wound"),
  poisoned: iconPath("poison-bottle"),
};

export const statuses: Status[] = [
  DEAD,
  status(statusId("incapacitated"), "TI.Life.incapacitated", iconPath("knocked-out-stars")),
  ...CONDITIONS.map((key) => status(statusId(key), `TI.Condition.${key}`, ICONS[key])),
];

export function toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown> {
  const key = CONDITIONS.find((one) => statusId(one) === id);
  if (key) return condition(creatureOf(actor), key, Number(active));
  const down = id === DEFEATED ? "dead" : "incapacitated";
  return setLife(creatureOf(actor), active ? down : "up");
}
