/** What comes from nobody: a trap, a link in a journal, or a plain chat roll. */
import type { Aim } from "../../../kernel/canvas/index.ts";
import { defineHazard, type HazardOptions } from "../../../kernel/chat/index.ts";
import type { Target } from "../../../kernel/data/index.ts";
import type { Text } from "../../../kernel/rules/index.ts";
import { inflictedBy } from "../../../kernel/table/index.ts";
import { requireGM } from "../../../kernel/utils/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import { WeaponModel } from "../data/item/items.ts";
import type { UseData } from "../data/message.ts";
import { CardDice } from "../dice/rolls.ts";
import type { Mode } from "../rules/damage.ts";
import { readFormula } from "../rules/formula.ts";
import { applyHit } from "./apply-hit.ts";
import type { Usable } from "./plan-use.ts";
import { blankUse, rowFor } from "./targets.ts";

export interface Hazard extends Partial<Pick<UseData, "condition" | "save" | "inflicts" | "img" | "area">> {
  damage?: string;
  kind?: Mode;
  healing?: string;
}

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
  const { damage, kind = "pure", healing, ...rest } = hazard;
  const useData = blankUse(null, title, { ...rest, rows: targets.map((target) => rowFor(target)) });
  if (healing) useData.healing = (await cardDice.roll(readFormula(healing))).total;
  if (damage) {
    const split = readFormula(damage);
    useData.attacks.push({ ...split, mode: kind, faces: (await cardDice.roll(split)).faces, crit: null });
  }
  return post(useData, cardDice.rolls, options);
}

/** A GM uses an item that nobody holds. It costs nothing, and a stat in its formulas counts as 0. */
export async function useAlone(
  item: Usable | WeaponModel,
  { targets, area }: Aim<TitanActorModel>,
): Promise<ChatMessage> {
  requireGM(game.user);
  const shared = {
    area,
    img: item.parent.img ?? undefined,
    damage: item.damage,
    inflicts: await inflictedBy(item.inflicts),
  };
  if (item instanceof WeaponModel) return postHazard(item.name, { ...shared, kind: "weapon" }, targets);
  const { damageKind: kind, healing, condition, conditionLevel: level, save } = item;
  return postHazard(
    item.name,
    {
      ...shared,
      kind,
      healing,
      condition: condition ? { key: condition, level } : null,
      ...(save.stat && { save: { ...save, stat: save.stat } }),
    },
    targets,
  );
}
