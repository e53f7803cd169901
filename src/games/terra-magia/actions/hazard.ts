/** Damage, healing and ailments that come from no item: a link in a journal, or a plain chat roll. */
import { type Audience, audienceFor } from "../../../kernel/chat/audience.ts";
import { applyRows, indexesOf } from "../../../kernel/chat/rows.ts";
import { rollable } from "../../../kernel/rolls/dice.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import { defineRoll } from "../../../kernel/transactions/actions.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { ownsRef } from "../../../kernel/utils/permissions.ts";
import type { Blow } from "../data/message.ts";
import type { Being } from "../models/being.ts";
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

const post = defineRoll(
  "terraMagia.hazard",
  async (
    transaction,
    title: Text,
    blow: Blow,
    targets: Being[],
    rest: { rolls: Roll[]; audience: Audience; atOnce: boolean },
  ) => {
    const strike = { ...bareStrike(title, [blow]), rows: targets.map((target) => rowFor(target)) };
    const own = indexesOf(strike.rows, ({ who }) => rest.atOnce && ownsRef(transaction.user, who));
    const data = await applyRows(transaction, strike, own, (row) => applyRow(transaction, strike, row));
    return { type: "strike", data, rolls: rest.rolls, audience: rest.audience };
  },
);

/** Posts a card with a row for each target. With `atOnce`, the rows that this user owns are applied by it. */
export async function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Being[],
  { audience = audienceFor(), atOnce = false } = {},
): Promise<ChatMessage> {
  const { character } = game.user;
  const blow: Blow = {
    who: character ? actorRef(character) : { uuid: "", name: "" },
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
  return post(title, blow, targets, { rolls: thrown?.amount.faces.length ? [thrown.roll] : [], audience, atOnce });
}
