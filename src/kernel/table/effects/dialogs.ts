import { askThen, type Form } from "../../applications/index.ts";
import { gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  completeItem,
  type EffectModel,
  optionsOf,
  readValue,
  unsavedItem,
  wordingOf,
} from "../../data/index.ts";
import { previewItem } from "../../dialogs/index.ts";
import { i18nText, oneLine, refuse, valueAt, withValueAt } from "../../rules/index.ts";
import { dataOf, type ItemData, localize, localizeText, nameOf } from "../../utils/index.ts";
import { applyEffect } from "./giving.ts";
import { effectAt, effectModelOf } from "./patterns.ts";
import { offeredEffects } from "./statuses.ts";

const ONE_OFF = "oneOff";

/** Whether an effect's sentences have a place for a field. */
function meansAnything({ kind, stored }: EffectModel, path: string): boolean {
  const form = kind.ruleWords?.modifiers[oneLine(valueAt(stored, "modifiers.0.kind"))];
  const field = path.replace("modifiers.0.", "");
  if (field === "formula" || field === "value") return field === "value" && form?.takes !== "nothing";
  const words = kind.clauses.flatMap((clause) => clause.sentences(wordingOf(kind, stored))).flatMap((one) => one.words);
  return field === form?.each || words.some((word) => typeof word === "object" && [path, `${path}+`].includes(word.id));
}

/** Asks for one of an item's fields as its sheet would, and gives the data with the answer in it. */
function askField(form: Form, data: ItemData, path: string): ItemData {
  const model = effectModelOf(unsavedItem(data));
  const spec = model.specAt(path);
  const initial = valueAt(data.system, path);
  if (!spec || spec.kind === "flag" || !meansAnything(model, path)) return data;
  const label = wordingOf(model.kind, {}).labelOf(path);
  const value =
    spec.kind === "choice"
      ? form.select(path, label, optionsOf(spec), String(initial))
      : form.read(path, label, String(initial), (raw) => readValue(spec, raw, label));
  return withValueAt(data, `system.${path}`, value);
}

const askFields = (form: Form, data: ItemData, paths: string[]): ItemData =>
  paths.reduce((soFar, path) => askField(form, soFar, path), data);

function askOneOff(form: Form, type: string): ItemData {
  const usual = localize("KERNEL.Effect.oneOffName");
  const name = form.text("name", i18nText("KERNEL.name"), "", { wide: true, placeholder: usual });
  const blank = completeItem({
    name: usual,
    type,
    system: { duration: { value: 3, unit: "rounds" }, modifiers: [{}] },
  });
  const row = Object.keys(valueAt(blank.system, "modifiers.0") as object).map((key) => `modifiers.0.${key}`);
  const data = askFields(form, blank, row);
  // Effects of one name count once, so one with no name is called by what it does.
  return { ...data, name: name || localizeText(effectModelOf(unsavedItem(data)).tags().at(-1) ?? usual) };
}

/** Gives a listed effect, or a one-off, to some of `people`. Those in `usual` start ticked. */
export async function askToGiveEffect(
  people: ActorModel[],
  usual = people,
  chosen?: EffectModel,
  skip = false,
): Promise<void> {
  const { type } = gameOf(people[0]?.parent)?.effects ?? refuse("KERNEL.Refused.nobodySelected");
  const listed = chosen ? [chosen] : await Promise.all(offeredEffects().map(({ uuid }) => effectAt(uuid)));
  const title = i18nText("KERNEL.Effect.give");
  return askThen({ title, icon: "wand-sparkles", confirm: i18nText("KERNEL.Card.apply"), width: 460, skip }, (form) => {
    const options = {
      [ONE_OFF]: localize("KERNEL.Effect.oneOff"),
      ...Object.fromEntries(listed.map(({ parent, name }) => [parent.uuid, name])),
    };
    const uuid =
      !chosen && form.select<string>("effect", i18nText("KERNEL.Effect.label"), options, ONE_OFF, { wide: true });
    const pattern = chosen ?? listed.find(({ parent }) => parent.uuid === uuid);
    const start = pattern ? { ...dataOf(pattern.parent), _id: null } : askOneOff(form, type);
    const effect = effectModelOf(unsavedItem(askFields(form, start, ["severity", "duration.unit", "duration.value"])));
    if (people.length > 1) form.heading(i18nText("KERNEL.Party.who"));
    const targets =
      people.length > 1
        ? people.filter((one) => form.check(one.parent.uuid, nameOf(one), usual.includes(one)))
        : people;
    if (!targets.length) refuse("KERNEL.Refused.nobodyChosen");
    previewItem(form, effect);
    return () => applyEffect(targets, effect);
  });
}

/** An effect was dropped on someone. Only a severity is worth a question. */
export const receiveEffect = (target: ActorModel, effect: EffectModel, skip: boolean): Promise<unknown> =>
  effect.hasSeverity && !skip && gameOf(effect.parent) === gameOf(target.parent)
    ? askToGiveEffect([target], [target], effect)
    : applyEffect([target], effect);
