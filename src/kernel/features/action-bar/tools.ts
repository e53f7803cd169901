/** The checks that would end a creature's effects, while it may try them. */
import type { Tool } from "../../applications/index.ts";
import { gameOf } from "../../config/index.ts";
import { ActorModel, current, effectsOn } from "../../data/index.ts";
import { shakeOffTitle } from "../../engine/index.ts";
import { mayShakeOff } from "../../table/index.ts";
import { hasTheTurn, localizeText } from "../../utils/index.ts";

export const shakeOffToolsOf = (model: ActorModel): Tool[] =>
  effectsOn(model)
    .filter((effect) => hasTheTurn(model.parent) && mayShakeOff(effect))
    .map((effect) => ({
      label: localizeText(shakeOffTitle(effect)),
      icon: "dice-d20",
      use: (skip) => gameOf(effect.parent)?.effects?.shakeOff(current(effect), skip),
    }));
