import { i18nText } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { action, definePublicAction, postCard } from "../../../kernel/transactions/index.ts";
import { actorRef, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import { type MagitechActorModel, ownerOf } from "../data/actor.ts";
import { FlawModel } from "../data/item.ts";
import type { FlawData } from "../data/message.ts";
import { earnLuck } from "../rules/luck.ts";

export const awardLuck = definePublicAction("magitechAwardLuck", (transaction, creature: MagitechActorModel) => {
  requireGM(transaction.user);
  return applyRuleAndPost(transaction, creature, i18nText("MC.Actor.FIELDS.luck.label"), "clover", (state) =>
    earnLuck(state, creature.itemsOf(FlawModel).length),
  );
});

/** Posts a card on which the GM may award the Luck. */
export const sufferFlaw = action("magitechSufferFlaw", (flaw: FlawModel) => {
  requireOwner(ownerOf(flaw).parent, game.user);
  const data: FlawData = { who: actorRef(ownerOf(flaw).parent), name: flaw.name };
  return postCard({ type: "magitechFlaw", data, speaker: data.who });
});
