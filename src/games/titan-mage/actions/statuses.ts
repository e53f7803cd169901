import { DEAD, DEFEATED, type Status, status } from "../../../kernel/data/index.ts";
import { iconPath } from "../../../kernel/utils/index.ts";
import { creatureOf, statusId } from "../data/actor/creature.ts";
import { CONDITIONS } from "../rules/state.ts";
import { condition, setLife } from "./health.ts";

const ICONS = {
  blinded: iconPath("harm/sight-disabled"),
  chilled: iconPath("air/snowflake-1"),
  exhausted: iconPath("harm/tired-eye"),
  fallen: iconPath("harm/falling"),
  feared: iconPath("harm/terror"),
  grappled: iconPath("harm/grab"),
  paralyzed: iconPath("electricity/static"),
  bleed: iconPath("harm/bleeding-wound"),
  poisoned: iconPath("poison/poison-bottle"),
};

export const statuses: Status[] = [
  DEAD,
  status(statusId("incapacitated"), "TI.Life.incapacitated", iconPath("harm/knocked-out-stars")),
  ...CONDITIONS.map((key) => status(statusId(key), `TI.Condition.${key}`, ICONS[key])),
];

export function toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown> {
  const key = CONDITIONS.find((one) => statusId(one) === id);
  if (key) return condition(creatureOf(actor), key, Number(active));
  const down = id === DEFEATED ? "dead" : "incapacitated";
  return setLife(creatureOf(actor), active ? down : "up");
}
