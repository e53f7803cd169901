import type { Tool } from "../../../kernel/applications/index.ts";
import { type FollowUps, hasRolledSince } from "../../../kernel/chat/index.ts";
import { cardModelOf, modelsOf } from "../../../kernel/data/index.ts";
import { type ActorRef, oneLine, valueAt } from "../../../kernel/rules/index.ts";
import { actorAt, localize, turnUnderWay } from "../../../kernel/utils/index.ts";
import { type Chance, CHANCES } from "../actions/position.ts";
import { askToAttack, askToUse } from "../applications/dialogs/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { WeaponModel } from "../data/item/items.ts";
import { TitanUseCard } from "./use-card.ts";

/** A chance is taken or passed over within a few cards. */
const RECENT_CARDS = 50;

/** A use with no dice, as a Charge is, leaves no roll to go by. */
const hasActedSince = (who: ActorRef, at: number): boolean =>
  hasRolledSince(who, at) ||
  game.messages.contents.slice(-RECENT_CARDS).some((message) => {
    const card = cardModelOf(message);
    return card instanceof TitanUseCard && card.loggedAt > at && !card.undone && card.who?.uuid === who.uuid;
  });

/** A card that tells of a free attack or a Charge offers it, until its taker has acted or the turn has passed. */
export const freeActionTools: FollowUps = (records) =>
  records.flatMap(({ sections, at }) =>
    sections.flatMap(({ who, facts }) =>
      facts.flatMap(({ key, data }) => {
        const isOpen = (): boolean => data?.turn === turnUnderWay(actorAt(who.uuid)) && !hasActedSince(who, at);
        const named =
          Object.values(CHANCES).includes(key) && isOpen() ? [who.uuid, oneLine(valueAt(data, "name.uuid"))] : [];
        const [taker, enemy] = modelsOf(TitanActorModel, named.map(actorAt));
        return taker?.parent.isOwner && enemy ? toolFor(key, taker, { enemy, isOpen }) : [];
      }),
    ),
  );

function toolFor(key: string, taker: TitanActorModel, chance: Chance): Tool {
  const charge = key === CHANCES.charge ? taker.featureWith("charge") : undefined;
  const weapon = taker.inHand.find((item) => item instanceof WeaponModel);
  return charge
    ? { label: charge.name, icon: "person-running", use: (skip) => askToUse(charge, skip, chance) }
    : { label: localize("TI.Attack.takeFree"), icon: "burst", use: (skip) => askToAttack(taker, weapon, skip, chance) };
}
