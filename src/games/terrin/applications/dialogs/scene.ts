import { askThen } from "../../../../kernel/applications/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { i18nText, LIMITS, oneLine, readWords } from "../../../../kernel/rules/index.ts";
import { localize, nameOf } from "../../../../kernel/utils/index.ts";
import { addAspect, addSource, closePeriod, end } from "../../actions/scene.ts";
import { charactersInScene } from "../../data/actor/scene.ts";
import { ESSENCE } from "../../rules/essence.ts";
import type { Period } from "../../rules/periods.ts";
import { askAspect } from "./roll.ts";

export function askForAspect(): Promise<void> {
  const cast = charactersInScene();
  return askThen(
    { title: i18nText("TE.Scene.addAspect"), icon: "quote-left", confirm: i18nText("TE.Scene.addAspect") },
    (form) => {
      const text = askAspect(form);
      const holder = form.pick(
        "holder",
        i18nText("TE.Scene.holder"),
        [null, ...cast],
        (one) => (one ? nameOf(one) : localize("KERNEL.none")),
        "",
      );
      const invokes = holder
        ? form.integer("invokes", i18nText("TE.Sheet.invokes"), { min: 1, max: LIMITS.stat }, 1)
        : 0;
      readWords(text, i18nText("TE.Roll.aspect"));
      return () => addAspect(text, { holder: holder ?? undefined, invokes });
    },
  );
}

export function askForSource(): Promise<void> {
  return askThen(
    { title: i18nText("TE.Scene.custom"), icon: "sun", confirm: i18nText("TE.Scene.addSource") },
    (form) => {
      const source = {
        name: oneLine(form.text("name", i18nText("KERNEL.name"))) || i18nText("TE.Scene.source"),
        rating: form.integer("rating", i18nText("TE.Item.FIELDS.rating.label"), ESSENCE, ESSENCE.min),
        isTime: form.check("isTime", i18nText("TE.Scene.isTime")),
      };
      return () => addSource(source);
    },
  );
}

export function askToEnd(period: Period, skip: boolean): Promise<void> {
  const title = i18nText(`TE.Scene.End.${period}`);
  return askThen({ title, icon: "flag-checkered", confirm: title, skip }, (form) => {
    form.note(i18nText(`TE.Scene.EndHint.${period}`));
    previewOf(form, (transaction) => closePeriod(transaction, period));
    return () => end(period);
  });
}
