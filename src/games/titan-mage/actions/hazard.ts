/** Damage, healing or a condition that comes from no item: a link in a journal, or a plain chat roll. */
import { defineHazard, type HazardOptions } from "../../../kernel/chat/index.ts";
import type { Target } from "../../../kernel/data/index.ts";
import type { Text } from "../../../kernel/rules/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import type { UseData } from "../data/message.ts";
import { CardDice } from "../dice/rolls.ts";
import type { Mode } from "../rules/damage.ts";
import { readFormula } from "../rules/formula.ts";
import { applyHit } from "./apply-hit.ts";
import { blankUse, rowFor } from "./targets.ts";

export type Hazard = { damage: string; kind: Mode } | { healing: string } | Pick<UseData, "condition">;

const post = defineHazard<UseData>("titanDeed", (transaction, hazard, row) =>
  applyHit(transaction, { ...hazard, who: null }, row, [transaction.user]),
);

export async function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Target<TitanActorModel>[],
  options: HazardOptions = {},
): Promise<ChatMessage> {
  const cardDice = new CardDice(options.audience);
  const useData = blankUse(null, title, {
    rows: targets.map((target) => rowFor(target)),
    condition: "condition" in hazard ? hazard.condition : null,
  });
  if ("healing" in hazard) useData.healing = (await cardDice.roll(readFormula(hazard.healing))).total;
  if ("damage" in hazard) {
    const split = readFormula(hazard.damage);
    useData.attacks.push({ ...split, mode: hazard.kind, faces: (await cardDice.roll(split)).faces, crit: null });
  }
  return post(useData, cardDice.rolls, options);
}
