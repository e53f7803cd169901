import { isDead, keepSummon, type UseRequest } from "../../../kernel/engine/index.ts";
import { recordOf } from "../../../kernel/rules/index.ts";
import {
  conjuredFrom,
  modelBehind,
  placeSummon,
  type TableWorld,
  tokenOfSummoner,
} from "../../../kernel/table/index.ts";
import { localize, requireWriter } from "../../../kernel/utils/index.ts";
import { ruled } from "../rules/book.ts";
import type { TitanCreature } from "../rules/creature.ts";
import { CONDITIONS } from "../rules/state.ts";
import type { TitanUse } from "../rules/usage.ts";

/** A copy of the dead rises beside the caster, with its own weapon and armor. The body's token stays for its loot. */
export function reanimate(
  world: TableWorld<TitanCreature>,
  { users: [first], targets, choices }: UseRequest<TitanUse>,
): void {
  const body = targets.find((one) => isDead(world, one));
  if (!first?.user || !body || first.means.special !== "reanimate") return;
  requireWriter(game.user.isGM);
  const { user, means } = first;
  const dead = modelBehind(body);
  const hp = ruled(user.state, "hpPerSoul") * Math.max(1, choices.extraSouls + (means.spell?.souls ?? 0));
  const system = {
    ...dead.stored,
    hp: { base: hp, value: hp, bonus: 0 },
    life: { state: "up" },
    conditions: recordOf(CONDITIONS, () => 0),
  };
  const name = localize("TI.Cast.risen", { name: body.who });
  const token = { ...tokenOfSummoner(dead).toObject(), name, delta: conjuredFrom(dead, system) };
  const risen = placeSummon(world.transaction, modelBehind(user), token);
  keepSummon(world, user, risen, { name, img: means.img, duration: { value: 1, unit: "none" } });
}
