import type { Tool } from "../../../kernel/applications/api/index.ts";
import { type FollowUps, hasRolledSince } from "../../../kernel/chat/index.ts";
import { modelsOf } from "../../../kernel/data/index.ts";
import { oneLine, valueAt } from "../../../kernel/rules/index.ts";
import { actorAt, localize, turnUnderWay } from "../../../kernel/utils/index.ts";
import { CHANCES } from "../actions/position.ts";
import { askToAttack, askToUse } from "../applications/dialogs/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { FeatureModel, WeaponModel } from "../data/item/items.ts";

/** A card that tells of a free attack or a Charge offers it, until its taker has rolled or the turn has passed. */
export const freeActionTools: FollowUps = (records) =>
  records.flatMap(({ sections, at }) =>
    sections.flatMap(({ who, facts }) =>
      facts.flatMap(({ key, data }) => {
        const isOpen =
          Object.values(CHANCES).includes(key) &&
          data?.turn === turnUnderWay(actorAt(who.uuid)) &&
          !hasRolledSince(who, at);
        const [taker, enemy] = modelsOf(
          TitanActorModel,
          isOpen ? [actorAt(who.uuid), actorAt(oneLine(valueAt(data, "name.uuid")))] : [],
        );
        return taker?.parent.isOwner && enemy ? toolFor(key, taker, enemy) : [];
      }),
    ),
  );

function toolFor(key: string, taker: TitanActorModel, enemy: TitanActorModel): Tool {
  const charge =
    key === CHANCES.charge ? taker.itemsOf(FeatureModel).find((feature) => feature.key === "charge") : undefined;
  const weapon = taker.inHand.find((item) => item instanceof WeaponModel);
  return charge
    ? { label: charge.name, icon: "person-running", use: (skip) => askToUse(charge, skip, enemy) }
    : { label: localize("TI.Attack.takeFree"), icon: "burst", use: (skip) => askToAttack(taker, weapon, skip, enemy) };
}
