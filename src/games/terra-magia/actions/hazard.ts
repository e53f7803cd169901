/** Damage, healing and ailments that come from no item: a link in a journal, or a plain chat roll. */
import { audienceFor } from "../../../kernel/outcomes/audience.ts";
import { transact } from "../../../kernel/outcomes/cards.ts";
import { ownsWho, whoIs } from "../../../kernel/outcomes/who.ts";
import { rollable } from "../../../kernel/rolls/dice.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import type { Being } from "../models/being.ts";
import type { Blow } from "../models/cards.ts";
import { throwAmount } from "../rolls/damage-roll.ts";
import type { DamageType } from "../rules/damage.ts";
import type { PoolKey } from "../rules/state.ts";
import { applyRow, rowFor } from "./impact.ts";
import { bareStrike } from "./strike.ts";

export const PLAIN_DICE = { names: [], dice: true };

export type Hazard =
  | { damage: string; type: DamageType | ""; direct: boolean }
  | { healing: string; pool: PoolKey }
  | Pick<Blow, "ailment">;

/** Posts a card with a row for each target. With `atOnce`, the rows that this user owns are applied by it. */
export function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Being[],
  { audience = audienceFor(), atOnce = false } = {},
): Promise<ChatMessage> {
  return transact(async (ledger) => {
    const { character } = game.user;
    const blow: Blow = {
      who: character ? whoIs(character) : { uuid: "", name: "" },
      name: "",
      aim: null,
      damage: null,
      healing: null,
      ailment: "ailment" in hazard ? hazard.ailment : null,
    };
    const formula = "damage" in hazard ? hazard.damage : "healing" in hazard ? hazard.healing : "";
    const thrown = formula
      ? await throwAmount(rollable(formula, PLAIN_DICE, {}), "type" in hazard ? hazard.type : "healing", audience)
      : undefined;
    if (thrown && "damage" in hazard)
      blow.damage = { ...thrown.amount, type: hazard.type, direct: hazard.direct, doused: false };
    if (thrown && "healing" in hazard) blow.healing = { ...thrown.amount, pool: hazard.pool };
    const data = { ...bareStrike(title, [blow]), rows: targets.map((target) => rowFor(target)) };
    for (const row of data.rows.filter(({ who }) => atOnce && ownsWho(game.user, who))) {
      await applyRow(ledger, data, row);
      row.applied = "here";
    }
    return { type: "strike", data, rolls: thrown?.amount.faces.length ? [thrown.roll] : [], audience };
  });
}
