/** Damage, healing or a condition that comes from no item: a link in a journal, or a plain chat roll. */
import { type Audience, audienceFor } from "../../../kernel/chat/audience.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import { defineRoll } from "../../../kernel/transactions/actions.ts";
import { ownsRef } from "../../../kernel/utils/permissions.ts";
import type { DeedData } from "../data/message.ts";
import type { Adventurer } from "../models/adventurer.ts";
import { Throws } from "../rolls/rolls.ts";
import type { Mode } from "../rules/damage.ts";
import { readFormula } from "../rules/formula.ts";
import { applyAtOnce } from "./impact.ts";
import { bareDeed, rowFor } from "./rows.ts";

export type Hazard = { damage: string; kind: Mode } | { healing: string } | Pick<DeedData, "condition">;

const post = defineRoll(
  "titanMage.hazard",
  async (transaction, deed: DeedData, rolls: Roll[], audience: Audience, atOnce: boolean) => {
    const data = await applyAtOnce(
      transaction,
      { ...deed, who: null },
      ({ who }) => atOnce && ownsRef(transaction.user, who),
    );
    return { type: "titanDeed", data, rolls, audience };
  },
);

/** Posts a card with a row for each target. With `atOnce`, the rows that this user owns are applied by it. */
export async function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Adventurer[],
  { audience = audienceFor(), atOnce = false } = {},
): Promise<ChatMessage> {
  const throws = new Throws(audience);
  const deed = bareDeed(null, title, {
    rows: targets.map((target) => rowFor(target)),
    condition: "condition" in hazard ? hazard.condition : null,
  });
  if ("healing" in hazard) deed.healing = (await throws.roll(readFormula(hazard.healing))).total;
  if ("damage" in hazard) {
    const split = readFormula(hazard.damage);
    deed.blows.push({ ...split, mode: hazard.kind, faces: (await throws.roll(split)).faces, crit: null });
  }
  return post(deed, throws.rolls, audience, atOnce);
}
