import { playing } from "../../canvas/index.ts";
import type { InlineLink } from "../../config/index.ts";
import { ActorModel, unsavedItem } from "../../data/index.ts";
import { i18nText, withValueAt } from "../../rules/index.ts";
import {
  askToGiveEffect,
  effectModelOf,
  inflictedAt,
  inflictsNamed,
  namedEffectText,
  refuseEffectName,
  requireNoMoreWords,
  takeEffect,
} from "../../table/index.ts";
import { onFirstUse } from "../../utils/index.ts";

export const { askForEffect } = onFirstUse(() => import("./dialogs.ts"));

/** `[[/effect burning 2]]`, in a game that has no card for traps. */
export function effectLink(words: string[]): InlineLink {
  const [named = refuseEffectName(words), rest] = takeEffect(words);
  requireNoMoreWords(rest);
  async function follow(skip: boolean): Promise<void> {
    for (const row of await inflictsNamed(named)) {
      const { data, severity = 1 } = await inflictedAt(row);
      const effect = effectModelOf(unsavedItem(withValueAt(data, "system.severity", severity)));
      await (game.user.isGM
        ? askForEffect(effect, skip)
        : askToGiveEffect(playing(ActorModel), undefined, effect, skip));
    }
  }
  return { text: namedEffectText(named), icon: "wand-sparkles", hint: i18nText("KERNEL.Effect.give"), follow };
}
