import { DEAD, type Status, status } from "../../../kernel/data/index.ts";
import { isOneOf, refuse } from "../../../kernel/rules/index.ts";
import { iconPath } from "../../../kernel/utils/index.ts";
import { creatureOf } from "../data/actor/creature.ts";
import { AILMENTS, LIFE_STATES, STAGES } from "../rules/state.ts";
import { afflict } from "./ailments.ts";
import { setLife } from "./dying.ts";

export const statuses: Status[] = [
  DEAD,
  status("dying", "TM.Life.dying", iconPath("harm/bleeding-heart"), { statuses: ["prone"] }),
  status("stable", "TM.Life.stable", iconPath("healing/heart-plus")),
  status("borrowed", "TM.Life.borrowed", iconPath("magic/hourglass")),
  ...STAGES.map((stage) => status(`stage${stage}`, `TM.Stage.${stage}`, iconPath(`stage-${stage}`), { hud: false })),
  status("unconscious", "TM.Sheet.unconscious", iconPath("harm/knocked-out-stars"), { hud: false }),
  status("exhaustion", "TM.Ailment.exhaustion", iconPath("harm/tired-eye")),
  status("bleeding", "TM.Ailment.bleeding", iconPath("harm/bleeding-wound")),
  status("fear", "TM.Ailment.fear", iconPath("harm/terror")),
];

/** An ailment's icon starts it at severity 1 or ends it. A life state's icon sets that state, for a GM. */
export function toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown> {
  const creature = creatureOf(actor);
  if (isOneOf(AILMENTS, id)) return afflict(creature, id, active ? 1 : -creature.ailments[id]);
  return isOneOf(LIFE_STATES, id) ? setLife(creature, active ? id : "alive") : refuse("KERNEL.Refused.followsState");
}
