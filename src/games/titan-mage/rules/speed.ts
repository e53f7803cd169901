/** How fast a creature is, from plain data. */
import { totalOfRows } from "../../../kernel/engine/index.ts";
import { sum } from "../../../kernel/rules/index.ts";
import { isOn } from "./book.ts";
import { blockShare, gearOf, itemsInForce, modifiersOn, type TitanCreature } from "./creature.ts";
import { effectsWith } from "./effects.ts";
import { speedOf } from "./equipment.ts";

/** Their speed with all that adds to it and weighs on it, and halved if they are exhausted. */
export function currentSpeed(creature: TitanCreature): number {
  const { state, traits, items } = creature;
  const burdens = itemsInForce(items).map(({ armor, speedPenalty }) =>
    speedPenalty && !(armor && isOn(state, "ignoresArmorSpeed")) ? speedPenalty : 0,
  );
  const blocks = effectsWith(state, ({ block }) => block).map((one) => blockShare(one, "speed", gearOf(creature)));
  const parts = [traits.speed, totalOfRows(modifiersOn(creature, "speed")), ...blocks, -sum(burdens)];
  return speedOf(parts, Boolean(state.conditions.exhausted));
}
