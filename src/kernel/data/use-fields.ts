/** Fields that the usable items of several games share: effects to inflict, recharging, ammunition and summons. */
import { effectTitle, HEALS, type Inflicts, type Means, stacksNamed } from "../engine/index.ts";
import {
  choice,
  group,
  i18nText,
  integer,
  labelsOf,
  LIMITS,
  list,
  oneLine,
  openChoice,
  optionalInteger,
  present,
  type Recharge,
  rechargeText,
  type Spec,
  sum,
  type Text,
} from "../rules/index.ts";
import { listingOptions, nameAt, plainText } from "../utils/index.ts";
import { actorModelOf } from "./actor-model.ts";
import { type ItemModel, type ItemSummary, PhysicalModel, rechargeOf } from "./item-model.ts";
import { areaText, rangeOf, rangeText } from "./reach-fields.ts";
import { mayHave } from "./schema.ts";
import { cardSentences } from "./sentences/item-sentences.ts";

export const inflictsField = (
  effectType: string,
): Spec<{ effect: string; severity: number; rounds: number | null }[]> =>
  list(
    group({
      effect: openChoice(listingOptions("Item", effectType)),
      severity: integer(1, LIMITS.stat),
      rounds: optionalInteger(1, LIMITS.pool),
    }),
  );

export const rechargeField = (): Spec<Recharge> =>
  group({
    kind: choice(["", "rounds", "die"], "KERNEL.Recharge.Kind"),
    value: integer(1, LIMITS.stat, 5),
    wait: integer(0, LIMITS.stat),
  });

export const summonsField = (actorType: string): Spec<string> => openChoice(listingOptions("Actor", actorType));

const ammunitionName = (item: ItemModel): string => mayHave<Means>(item).ammunition ?? "";

const inflictedTitles = (item: ItemModel): Text[] =>
  (mayHave<Means>(item).inflicts ?? [])
    .filter(({ effect }) => effect)
    .map(({ effect, severity = 1, rounds }) => {
      const title = effectTitle(nameAt(effect), severity > 1 ? severity : undefined);
      return rounds ? i18nText("KERNEL.Effect.forRounds", { count: rounds, name: title }) : title;
    });

/** What these fields add to an item's few words. */
export function useTags(item: ItemModel): Text[] {
  if (item.isUnreadable) return [];
  const name = ammunitionName(item);
  const carried = name ? (actorModelOf(item.parent.actor)?.itemsOf(PhysicalModel) ?? []) : [];
  const recharge = rechargeOf(item);
  return present<Text>([
    (rangeOf(item) ?? 0) > 1 && rangeText(item),
    areaText(item),
    ...inflictedTitles(item),
    recharge && rechargeText(recharge),
    name &&
      i18nText("KERNEL.Ammunition.left", {
        name,
        count: sum(stacksNamed(carried, name).map(({ quantity }) => quantity)),
      }),
  ]);
}

/** An item's summary, with its reach and its sentences. */
export function fullSummary(item: ItemModel): ItemSummary {
  const summary = item.summary();
  if (item.isUnreadable) return summary;
  const range = rangeText(item) && { value: rangeText(item), label: i18nText("KERNEL.Item.FIELDS.range.label") };
  return {
    ...summary,
    facts: [...summary.facts, ...present([range])],
    sentences: [...cardSentences(item), ...summary.sentences],
  };
}

/** What the engine reads of any item that is used. */
export const meansOf = (item: ItemModel, inflicts: readonly Inflicts[], ammunition = ""): Means => ({
  id: item.parent.actor ? item.id : "",
  name: item.name,
  img: item.parent.img ?? undefined,
  text: plainText(item.description),
  ammunition: oneLine(ammunition),
  inflicts: inflicts.map((row) => ({ ...row })),
  sources: item.ruleSources(),
  using: [],
});

/** The same for what is no item, such as a link. */
export const meansCalled = (title: Text, inflicts: Inflicts[] = []): Means => ({
  id: "",
  name: "",
  title,
  text: "",
  ammunition: "",
  inflicts,
  sources: [],
  using: [],
});

export const healsField = (): Spec<(typeof HEALS)[number]> => ({
  kind: "choice",
  initial: "",
  closed: true,
  options: () => ({ ...labelsOf(HEALS, "KERNEL.Heals"), "": "KERNEL.Heals.usual" }),
});
