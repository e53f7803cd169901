import { plain } from "../../../kernel/data/index.ts";
import { shakeOffTitle } from "../../../kernel/engine/index.ts";
import { action } from "../../../kernel/transactions/index.ts";
import { ownerOf } from "../data/actor/creature.ts";
import type { TerraEffectModel } from "../data/item/effect.ts";
import { shakeOffCheck } from "../rules/checks.ts";
import type { Choices } from "../rules/plan.ts";
import { TO_SHAKE_OFF } from "../rules/purposes.ts";
import { makeCheck, purpose } from "./check.ts";

const toShakeOff = purpose("shakeOff", TO_SHAKE_OFF);

export const shakeOff = action("shakeOff", (effect: TerraEffectModel, choices: Choices) =>
  makeCheck(ownerOf(effect), shakeOffCheck(plain(ownerOf(effect)), effect, choices), {
    heading: shakeOffTitle(effect),
    purpose: toShakeOff({ id: effect.id }),
  }),
);
