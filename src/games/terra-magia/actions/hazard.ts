/** Damage, healing and ailments that come from no item: a link in a journal, or a plain chat roll. */
import { defineHazard, type HazardOptions } from "../../../kernel/chat/index.ts";
import type { Target } from "../../../kernel/data/index.ts";
import { toRollFormula } from "../../../kernel/dice/index.ts";
import type { Text } from "../../../kernel/rules/index.ts";
import { actorRef, audienceFor } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import type { Attack, StrikeData } from "../data/message.ts";
import { rollAmount } from "../dice/damage-roll.ts";
import type { DamageType } from "../rules/damage.ts";
import type { PoolKey } from "../rules/state.ts";
import { applyHit, rowFor } from "./apply-hit.ts";
import { blankStrike } from "./roll-attack.ts";

export const PLAIN_DICE = { names: [], dice: true };

export type Hazard =
  | { damage: string; type: DamageType | ""; direct: boolean }
  | { healing: string; pool: PoolKey }
  | Pick<Attack, "ailment">;

const post = defineHazard<StrikeData>("strike", applyHit);

export async function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Target<CreatureModel>[],
  options: HazardOptions = {},
): Promise<ChatMessage> {
  const { character } = game.user;
  const attack: Attack = {
    who: character ? actorRef(character) : { uuid: "", name: "" },
    name: "",
    attackRoll: null,
    damage: null,
    healing: null,
    ailment: "ailment" in hazard ? hazard.ailment : null,
  };
  const formula = "damage" in hazard ? hazard.damage : "healing" in hazard ? hazard.healing : "";
  const thrown = formula
    ? await rollAmount(
        toRollFormula(formula, PLAIN_DICE, {}),
        "type" in hazard ? hazard.type : "healing",
        options.audience ?? audienceFor(),
      )
    : undefined;
  if (thrown && "damage" in hazard)
    attack.damage = { ...thrown.amount, type: hazard.type, direct: hazard.direct, doused: false };
  if (thrown && "healing" in hazard) attack.healing = { ...thrown.amount, pool: hazard.pool };
  const strike = { ...blankStrike(title, [attack]), rows: targets.map((target) => rowFor(target)) };
  return post(strike, thrown?.amount.faces.length ? [thrown.roll] : [], options);
}
