import { askThen } from "../../../../kernel/applications/index.ts";
import { modelsOf } from "../../../../kernel/data/index.ts";
import { askWho, previewOf } from "../../../../kernel/dialogs/index.ts";
import { i18nText, LIMITS } from "../../../../kernel/rules/index.ts";
import { localize } from "../../../../kernel/utils/index.ts";
import { awardXp, growthOptions, growthPath, raise, spendXp } from "../../actions/experience.ts";
import { MagitechActorModel } from "../../data/actor.ts";

export function askToSpendXp(creature: MagitechActorModel): Promise<void> {
  return askThen(
    { title: i18nText("MC.Sheet.spendXp"), icon: "star", confirm: i18nText("MC.Sheet.spendXp") },
    (form) => {
      const key = form.select("path", i18nText("MC.Sheet.raise"), growthOptions(creature), undefined, { wide: true });
      previewOf(form, (transaction) => raise(transaction, creature, growthPath(key)));
      return () => spendXp(creature, key);
    },
  );
}

export function askToAwardXp(members: Actor[]): Promise<void> {
  return askThen(
    { title: i18nText("MC.Sheet.awardXp"), icon: "star", confirm: i18nText("MC.Sheet.awardXp") },
    (form) => {
      const amount = form.integer("amount", i18nText("MC.Actor.FIELDS.xp.label"), { min: 1, max: LIMITS.stat }, 3, {
        hint: localize("MC.Sheet.awardHint"),
      });
      const actors = askWho(form, members);
      return () => awardXp(modelsOf(MagitechActorModel, actors), amount);
    },
  );
}
