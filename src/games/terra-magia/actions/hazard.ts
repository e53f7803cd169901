/** What comes from nobody: a trap, a link in a journal, or a plain chat roll. */
import type { Aim } from "../../../kernel/canvas/index.ts";
import { defineHazard, type HazardOptions } from "../../../kernel/chat/index.ts";
import type { Target } from "../../../kernel/data/index.ts";
import { toRollFormula } from "../../../kernel/dice/index.ts";
import { present, type Text, type Vocabulary } from "../../../kernel/rules/index.ts";
import { inflictedBy } from "../../../kernel/table/index.ts";
import { actorRef, type Audience, audienceFor, requireGM } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { TrapModel } from "../data/item/traits.ts";
import type { Attack, StrikeData } from "../data/message.ts";
import { attackBase, DAMAGE_NAMES } from "../data/settings.ts";
import { rollCheckDice, spareD4s } from "../dice/check-roll.ts";
import { rollAmount, rollDamage } from "../dice/damage-roll.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/damage.ts";
import { type Occasion, totalShare } from "../rules/modifiers.ts";
import type { PoolKey } from "../rules/state.ts";
import { applyHit, blankStrike, rowFor } from "./apply-hit.ts";
import { extraDiceFor, saveOf, type Usable } from "./plan-attack.ts";

export const PLAIN_DICE: Vocabulary = { names: [], dice: true, types: DAMAGE_TYPES };

export interface Hazard
  extends
    Partial<Pick<Attack, "ailment" | "effects">>,
    Partial<Pick<StrikeData, "save" | "img" | "boon" | "cures" | "area">> {
  attack?: { bonus: number; penetration?: number; ranged?: boolean } | undefined;
  damage?: string;
  type?: DamageType | "";
  direct?: boolean;
  healing?: string;
  pool?: PoolKey;
}

const post = defineHazard<StrikeData>("strike", applyHit);

async function rollToHit(
  { bonus, penetration = 0, ranged }: NonNullable<Hazard["attack"]>,
  audience: Audience,
): Promise<{ roll: Roll; attackRoll: NonNullable<Attack["attackRoll"]> }> {
  const base = attackBase.get();
  const { roll, dice } = await rollCheckDice({ bonus, net: 0, threshold: base }, audience);
  const occasion: Occasion = { stat: "power", skill: "", uses: ranged ? ["attack", "ranged"] : ["attack"] };
  return { roll, attackRoll: { kind: "attack", dice, base, penetration, reasons: [], occasion } };
}

export async function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Target<CreatureModel>[],
  options: HazardOptions = {},
): Promise<ChatMessage> {
  const { character } = game.user;
  const { audience = audienceFor() } = options;
  const { ailment = null, effects = [], save = null, boon = null, cures = false, img, area } = hazard;
  const [harm, help] = [hazard.damage, hazard.healing].map(
    (formula) => formula && toRollFormula(formula, DAMAGE_NAMES, {}),
  );
  const toHit = hazard.attack && (await rollToHit(hazard.attack, audience));
  const hurt = harm ? await rollDamage(harm, hazard, audience) : undefined;
  const healed = help ? await rollAmount(help, "healing", audience) : undefined;
  const attack: Attack = {
    who: character ? actorRef(character) : { uuid: "", name: "" },
    name: "",
    attackRoll: toHit?.attackRoll ?? null,
    damage: hurt?.damage ?? null,
    healing: healed ? { ...healed.amount, pool: hazard.pool ?? "hp" } : null,
    ailment,
    ...(effects.length > 0 && { effects }),
  };
  const rows = targets.map((target) => rowFor(target, 0, extraDiceFor(attack, target.model)));
  const spare =
    toHit &&
    (await spareD4s(
      toHit.attackRoll.dice,
      rows.map(({ extraDice }) => extraDice),
      audience,
    ));
  if (spare) attack.attackRoll = { ...toHit.attackRoll, dice: spare.dice };
  const rolls = present<Roll>([toHit?.roll, ...(spare?.rolls ?? []), hurt?.roll, healed?.roll]).filter(
    ({ dice }) => dice.length,
  );
  return post({ ...blankStrike(title, [attack]), rows, save, boon, cures, area, ...(img && { img }) }, rolls, options);
}

/** What an item that nobody holds adds to its attack. */
export const bonusAlone = (item: Usable): number =>
  item instanceof TrapModel ? item.bonus : totalShare(item.sources(), "bonus");

/** A GM uses an item that nobody holds. It costs nothing, and a stat in its formulas counts as 0. */
export async function useAlone(
  item: Usable,
  { targets, area }: Aim<CreatureModel>,
  bonus = bonusAlone(item),
): Promise<ChatMessage> {
  requireGM(game.user);
  const { usage } = item;
  const { damage, healing, ailment, severity, grants, rounds, cures } = usage;
  return postHazard(
    item.name,
    {
      img: item.parent.img ?? undefined,
      attack: usage.roll === "attack" ? { bonus, penetration: usage.ap, ranged: usage.ranged } : undefined,
      damage,
      type: usage.damageType,
      healing,
      pool: usage.healingPool,
      ailment: ailment ? { key: ailment, severity } : null,
      effects: await inflictedBy(usage.inflicts),
      save: saveOf(usage),
      boon: grants.length ? { modifiers: grants.map((row) => ({ ...row })), rounds, casting: "" } : null,
      cures,
      area,
    },
    targets,
  );
}
