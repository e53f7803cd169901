import type { Form } from "../../../../kernel/applications/index.ts";
import { current } from "../../../../kernel/data/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { i18nText, recordOf } from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices } from "../../../../kernel/utils/index.ts";
import { absorbHit } from "../../actions/resolve.ts";
import type { TerrinActorModel } from "../../data/actor/character.ts";
import { findScene } from "../../data/actor/scene.ts";
import { type Absorbing, emptyBoxes, emptySlots } from "../../rules/harm.ts";
import { ASPECTS, TRACKS } from "../../rules/state.ts";

/** The fields for absorbing a hit. Null is being taken out. */
export function askAbsorbing(form: Form, victim: TerrinActorModel, hit: number): Absorbing | null {
  const state = current(victim).state();
  if (form.check("out", i18nText("TE.Roll.takenOut"))) return null;
  const track = form.select(
    "track",
    i18nText("TE.Sheet.stress"),
    localizedChoices(TRACKS, "TE.Track"),
    findScene()?.conflict,
  );
  const boxes = emptyBoxes(state, track);
  const box = Number(
    form.select(
      `box.${track}`,
      i18nText("TE.Roll.box"),
      { 0: localize("KERNEL.none"), ...recordOf(boxes.map(String), String) },
      String(boxes.find((value) => value >= hit) ?? boxes.at(-1) ?? 0),
    ),
  );
  const texts = emptySlots(state, [track]).map(
    (slot) =>
      [
        slot,
        form.text(slot, i18nText(`TE.Slot.${slot}`), "", {
          wide: true,
          placeholder: localize("TE.Roll.consequenceHint"),
        }),
      ] as const,
  );
  const worst =
    state.extremeUsed || !victim.kind.isCharacter
      ? ""
      : form.text("extreme", i18nText("TE.Slot.extreme"), "", { wide: true });
  const replaces = worst
    ? form.select(
        "replaces",
        i18nText("TE.Roll.replaces"),
        recordOf(ASPECTS.slice(1), (key) => victim.aspects[key] || localize(`TE.Actor.FIELDS.aspects.${key}.label`)),
        undefined,
        { wide: true },
      )
    : undefined;
  const absorbing = {
    track,
    box,
    consequences: Object.fromEntries(texts.filter(([, text]) => text)),
    extreme: replaces ? { replaces, text: worst } : null,
  };
  previewOf(form, (transaction) => absorbHit(transaction, victim, hit, absorbing));
  return absorbing;
}
