import { askThen, type Form, ROLL } from "../../applications/index.ts";
import { type Aim, marked } from "../../canvas/index.ts";
import type { InlineLink } from "../../config/index.ts";
import type { ActorModel, ItemModel, ModelOf, Target } from "../../data/index.ts";
import { Aiming, askWhichOf, previewItem } from "../../dialogs/index.ts";
import type { Inflicts } from "../../engine/index.ts";
import { commaList, i18nText, present, type Text } from "../../rules/index.ts";
import { inflictsNamed, type NamedEffect, namedEffectText } from "../../table/index.ts";
import { trapTargets } from "./awards.ts";

/** A trap link's parts in a game's words, and how it is sprung. */
export interface TrapParts<Model extends ActorModel> {
  kind: ModelOf<Model>;
  icon?: string | undefined;
  damage: Text[];
  ailment: Text | undefined;
  effect: NamedEffect | undefined;
  save: Text | undefined;
  isAttack?: boolean;
  spring: (title: Text, inflicts: Inflicts[], targets: Target<Model>[]) => unknown;
}

/** Plain damage goes to whoever is marked. Anything more is a trap, which with nobody marked falls on the party. */
export function trapLinkOf<Model extends ActorModel>(parts: TrapParts<Model>): InlineLink {
  const { kind, damage, ailment, effect, save, isAttack, spring } = parts;
  const given = present<Text>([ailment, effect && namedEffectText(effect)]);
  const isTrap = Boolean(isAttack) || Boolean(save) || given.length > 0;
  const title = damage.length ? i18nText(isTrap ? "TYPES.Item.trap" : "KERNEL.Link.damage") : commaList(given);
  return {
    text: commaList(present<Text>([...damage, ...given, save])),
    icon: parts.icon ?? (damage.length ? "burst" : "wand-sparkles"),
    follow: async (_skip, label) =>
      spring(label ?? title, await inflictsNamed(effect), (isTrap ? trapTargets : marked)(kind)),
  };
}

/** A GM springs an item that nobody holds. `ask` adds the game's own fields, and returns what springs it. */
export function askToSpring<Model extends ActorModel>(
  kind: ModelOf<Model>,
  item: ItemModel,
  skip: boolean,
  ask: (form: Form) => (aim: Aim<Model>) => unknown,
  chosen?: Target<Model>[],
): Promise<void> {
  const aiming = new Aiming(kind);
  return askThen({ ...ROLL, confirm: i18nText("KERNEL.use"), title: item.name, skip }, (form) => {
    const spring = ask(form);
    const aim = (chosen ? undefined : aiming.ask(form, item)) ?? {
      targets: askWhichOf(form, chosen ?? trapTargets(kind)),
    };
    previewItem(form, item);
    return () => spring(aim);
  });
}
